import { saveFile, useProtectedFile } from '@pavilion/api-client';
import { useErrorText } from '@pavilion/app-kit';
import { Button, EmptyState, SidePanel, Skeleton } from '@pavilion/ui-kit';
import { Download, Image, ImageOff } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { LoadError } from '../frame/load-error';
import styles from './history.module.css';

function Screenshot({ imageId }: { imageId: number }): ReactNode {
  const { t } = useTranslation('wallet');
  const errorText = useErrorText();
  const { file, pictureUrl, error, retry } = useProtectedFile(`/uploads/${imageId}`);
  if (error?.code === 'FILE_REMOVED') return <EmptyState icon={<ImageOff />} title={errorText(error)} />;
  if (error) return <LoadError query={{ error, refetch: retry }} />;
  if (!file) return <Skeleton height={240} />;
  return (
    <div className={styles.screenshot}>
      {pictureUrl && <img src={pictureUrl} alt={t('history.image')} />}
      <Button variant="secondary" icon={<Download />} onClick={() => saveFile(file)}>
        {t('history.download')}
      </Button>
    </div>
  );
}

/** The file is fetched only when asked for. */
export function ScreenshotButton({ imageId }: { imageId: number }): ReactNode {
  const { t } = useTranslation('wallet');
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button variant="ghost" size="sm" icon={<Image />} onClick={() => setIsOpen(true)}>
        {t('history.image')}
      </Button>
      <SidePanel
        open={isOpen}
        title={t('history.image')}
        closeLabel={t('close')}
        onClose={() => setIsOpen(false)}
      >
        <Screenshot imageId={imageId} />
      </SidePanel>
    </>
  );
}
