import { useFormat } from '@pavilion/app-kit';
import type { KycRequest, KycSection } from '@pavilion/contract/kyc';
import { Card } from '@pavilion/ui-kit';
import { FolderLock } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLabels } from '../use-labels';
import { SentFile } from './sent-file';
import styles from './status.module.css';

export function SentDocuments({
  sections,
  request,
}: {
  sections: KycSection[];
  request: KycRequest;
}): ReactNode {
  const { t } = useTranslation('kyc');
  const format = useFormat();
  const labels = useLabels();
  const fields = sections.flatMap((section) => section.fields);
  const files = fields.flatMap((field) => {
    const upload = request.files[field.name];
    return upload ? [{ upload, label: labels.field(field) }] : [];
  });

  return (
    <Card icon={<FolderLock />} title={t('sent')} description={t('privacy')}>
      <dl className={styles.facts}>
        {fields.map((field) => {
          const value = request.values[field.name];
          if (!value) return null;
          return (
            <div key={field.name}>
              <dt>{labels.field(field)}</dt>
              {/* With a time and no zone it is local, so the day is the same everywhere. */}
              <dd>{field.kind === 'date' ? format.date(`${value}T12:00`) : value}</dd>
            </div>
          );
        })}
      </dl>
      {files.length > 0 && (
        <dl className={styles.facts}>
          {files.map(({ upload, label }) => (
            <div key={upload.id}>
              <dt>{label}</dt>
              <dd>
                <SentFile upload={upload} label={label} />
              </dd>
            </div>
          ))}
        </dl>
      )}
    </Card>
  );
}
