import { useErrorText } from '@pavilion/app-kit';
import { MAX_UPLOAD_BYTES, type Upload, UPLOAD_ACCEPT } from '@pavilion/contract';
import type { KycField } from '@pavilion/contract/kyc';
import { Badge, Button, DateField, FileField, TextField } from '@pavilion/ui-kit';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import styles from '../kyc.module.css';
import { SentFile } from '../status/sent-file';
import { useLabels } from '../use-labels';
import type { KycFormState } from './use-kyc-form';

export interface FormFieldProps {
  field: KycField;
  form: KycFormState;
  /** The file of the last request, which stands unless another is chosen. */
  kept?: Upload;
}

function DocumentField({ field, form, kept }: FormFieldProps): ReactNode {
  const { t } = useTranslation('kyc');
  const errorText = useErrorText();
  const label = useLabels().field(field);
  const [isReplacing, setIsReplacing] = useState(false);
  const value = form.values[field.name];
  const file = value instanceof File ? value : null;

  if (kept && !file && !isReplacing) {
    return (
      <div className={styles.kept} role="group" aria-label={label}>
        <p>
          {label}
          <Badge tone="positive">{t('file.kept')}</Badge>
        </p>
        <SentFile upload={kept} label={label} />
        <Button variant="secondary" onClick={() => setIsReplacing(true)}>
          {t('file.replace')}
        </Button>
      </div>
    );
  }
  return (
    <FileField
      label={label}
      required={field.required && !kept}
      hint={!file && t(kept ? 'file.keptHint' : 'file.hint')}
      error={form.errorOf(field)}
      file={file}
      onFileChange={(chosen) => {
        void form.setFieldTouched(field.name, true, false);
        void form.setFieldValue(field.name, chosen);
      }}
      accept={UPLOAD_ACCEPT}
      maxBytes={MAX_UPLOAD_BYTES}
      texts={{
        choose: t('file.choose'),
        camera: t('file.camera'),
        remove: t('file.remove'),
        tooLarge: errorText({ code: 'FILE_TOO_LARGE', params: { megabytes: MAX_UPLOAD_BYTES / 2 ** 20 } }),
        wrongType: errorText({ code: 'FILE_TYPE_UNSUPPORTED' }),
        uploading: t('uploading'),
      }}
    />
  );
}

/** One field, of whichever kind the server describes. */
export function FormField(props: FormFieldProps): ReactNode {
  const { t } = useTranslation('kyc');
  const { field, form } = props;
  const label = useLabels().field(field);
  if (field.kind === 'file') return <DocumentField {...props} />;
  const Input = field.kind === 'date' ? DateField : TextField;
  const value = form.values[field.name] as string;
  return (
    <Input
      name={field.name}
      label={label}
      hint={t(`hints.${field.name}`, { defaultValue: '' })}
      required={field.required}
      autoComplete={field.autoComplete ?? 'off'}
      value={value}
      error={form.errorOf(field)}
      onChange={form.handleChange}
      onBlur={() => void (value && form.setFieldTouched(field.name))}
    />
  );
}
