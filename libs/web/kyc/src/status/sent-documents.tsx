import { useFormat } from '@pavilion/app-kit';
import type { KycRequest, KycSection } from '@pavilion/contract/kyc';
import { Card, FactList } from '@pavilion/ui-kit';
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
  const typed = fields.flatMap((field) => {
    const value = request.values[field.name];
    if (!value) return [];
    // With a time and no zone it is local, so the day is the same everywhere.
    return [[labels.field(field), field.kind === 'date' ? format.date(`${value}T12:00`) : value] as const];
  });
  const files = fields.flatMap((field) => {
    const [upload, label] = [request.files[field.name], labels.field(field)];
    return upload ? [[label, <SentFile key={upload.id} upload={upload} label={label} />] as const] : [];
  });

  return (
    <Card icon={<FolderLock />} title={t('sent')} description={t('privacy')}>
      <FactList className={styles.facts} facts={typed} />
      {files.length > 0 && <FactList className={styles.facts} facts={files} />}
    </Card>
  );
}
