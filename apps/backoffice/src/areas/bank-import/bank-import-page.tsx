import { MAX_UPLOAD_BYTES } from '@pavilion/contract';
import { MAX_BANK_STATEMENT_ROWS } from '@pavilion/contract/cashier';
import { Card, FileField } from '@pavilion/ui-kit';
import type { ReactElement } from 'react';
import { mixed, object } from 'yup';
import { Form, formatNumber, Page, useBrandFilter, useForm } from '../../kit';
import { Result } from './result';
import { SavedLayouts } from './saved-layouts';
import { usePreview } from './use-preview';

const FILE_TEXTS = {
  choose: 'Choose a CSV or Excel file, or drop it here',
  remove: 'Remove the file',
  tooLarge: 'That file is over 10 MB. Export a shorter period.',
  wrongType: 'Download the statement from the bank as CSV or Excel.',
  uploading: 'Sending',
};

function Import({ brandId }: { brandId: string | undefined }): ReactElement {
  const { preview, read, forget } = usePreview(brandId);
  const form = useForm({
    initialValues: { file: null as File | null },
    schema: object({ file: mixed().required('Choose a statement.') }),
    async onSubmit({ file }) {
      forget();
      if (file) await read(file);
    },
  });

  return (
    <>
      <Card>
        <Form form={form} submitLabel="Preview matches">
          <FileField
            label="Statement"
            hint={`As the bank, wallet or explorer gave it, with up to ${formatNumber(MAX_BANK_STATEMENT_ROWS)} rows. The file is not kept.`}
            accept=".csv,.tsv,.txt,.xls,.xlsx,.htm,.html,.xml,text/*"
            maxBytes={MAX_UPLOAD_BYTES}
            texts={FILE_TEXTS}
            error={form.field('file').error}
            file={form.values.file}
            onFileChange={(file) => {
              forget();
              form.setStatus(undefined);
              void form.setFieldValue('file', file);
            }}
          />
        </Form>
      </Card>
      {preview && (
        <Result
          key={preview.number}
          result={preview.result}
          readAgain={(choices) => read(preview.file, choices)}
        />
      )}
    </>
  );
}

export function BankImportPage(): ReactElement {
  const brandId = useBrandFilter();
  return (
    <Page
      title="Bank import"
      description="A deposit is proposed only where the statement shows that its money came in and stayed. Nothing is approved until you say so."
    >
      <Import key={brandId} brandId={brandId} />
      <SavedLayouts />
    </Page>
  );
}
