import { MAX_BRAND_EXPORT_BYTES } from '@pavilion/contract/studio';
import { FileField, TextField } from '@pavilion/ui-kit';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { mixed, object } from 'yup';
import { FormPanel, useForm, usePost } from '../../kit';
import { showAtField } from './refusal';

const TEXTS = {
  choose: 'Choose or drop the file',
  remove: 'Remove',
  tooLarge: `Choose a file of ${MAX_BRAND_EXPORT_BYTES / 1_000_000} MB at most.`,
  wrongType: 'Choose the JSON file that Export saved.',
  uploading: 'Importing',
};

const schema = object({ file: mixed().required('Choose the file.') });

export function ImportBrandPanel({ onClose }: { onClose: () => void }): ReactElement {
  const post = usePost('/admin/brands/import');
  const navigate = useNavigate();
  const form = useForm({
    initialValues: { file: null as File | null, name: '' },
    schema,
    async onSubmit({ file, name }) {
      try {
        const { id } = await post({ body: { file: file ?? undefined, name: name.trim() || undefined } });
        await navigate(`/brands/${id}/studio`);
      } catch (error) {
        showAtField(form, error);
      }
    },
  });
  return (
    <FormPanel
      title="Import a brand"
      description="It arrives as a private draft, with its pictures, pages and texts."
      onClose={onClose}
      form={form}
      submitLabel="Import and open the studio"
    >
      <FileField
        label="Brand file"
        hint="The file that Export saved in a studio, here or on another installation."
        accept=".json,application/json"
        maxBytes={MAX_BRAND_EXPORT_BYTES}
        texts={TEXTS}
        file={form.values.file}
        error={form.field('file').error}
        onFileChange={(file) => void form.setFieldValue('file', file)}
      />
      <TextField
        label="New name"
        hint="Optional. With one it arrives as a copy, without its domains."
        autoComplete="off"
        {...form.field('name')}
      />
    </FormPanel>
  );
}
