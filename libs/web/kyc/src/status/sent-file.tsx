import { saveFile, useProtectedFile } from '@pavilion/api-client';
import type { Upload } from '@pavilion/contract';
import { Button, Skeleton } from '@pavilion/ui-kit';
import { Download, RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './status.module.css';

/** A file that we hold: the picture, or a button that saves the PDF. */
export function SentFile({ upload, label }: { upload: Upload; label: string }): ReactNode {
  const { t } = useTranslation('kyc');
  const { file, pictureUrl, error, retry } = useProtectedFile(`/uploads/${upload.id}`);
  return (
    <div className={styles.file}>
      {pictureUrl && <img src={pictureUrl} alt={label} />}
      {file && !pictureUrl && (
        <Button variant="secondary" icon={<Download />} onClick={() => saveFile(file)}>
          {t('file.save')}
        </Button>
      )}
      {error && (
        <Button variant="secondary" icon={<RotateCw />} onClick={retry}>
          {t('retry')}
        </Button>
      )}
      {!file && !error && <Skeleton width="100%" height="100%" />}
    </div>
  );
}
