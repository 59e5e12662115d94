import { saveFile } from '@pavilion/api-client';
import { useBrand } from '@pavilion/app-kit';
import { Button, CommitButton, Notice } from '@pavilion/ui-kit';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from '../profile.module.css';

export function RecoveryCodes({ codes, onDone }: { codes: string[]; onDone(): void }): ReactNode {
  const { t } = useTranslation('account');
  const { id } = useBrand();
  const download = (): void => saveFile(new File([`${codes.join('\n')}\n`], `${id}-recovery-codes.txt`));
  return (
    <div className={styles.form}>
      <Notice tone="warning" title={t('recovery.title')}>
        {t('recovery.text')}
      </Notice>
      <ul className={styles.codes} aria-label={t('recovery.list')}>
        {codes.map((code) => (
          <li key={code}>{code}</li>
        ))}
      </ul>
      <div className={styles.actions}>
        <Button autoFocus variant="secondary" icon={<Download />} onClick={download}>
          {t('recovery.download')}
        </Button>
        <CommitButton onClick={onDone}>{t('recovery.done')}</CommitButton>
      </div>
    </div>
  );
}
