import { useAction } from '@pavilion/api-client';
import { Button, CommitButton, Notice } from '@pavilion/ui-kit';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { declineLimits } from '../endpoints';
import styles from '../protection.module.css';
import { LimitForm } from './limit-form';

/** The question that a strict brand asks before the first deposit. */
export function ChooseLimits(): ReactNode {
  const { t } = useTranslation('protection');
  const decline = useAction(declineLimits);
  const [isSetting, setSetting] = useState(false);
  return (
    <Notice title={t('next.limits.title')}>
      {t('next.limits.text')}
      <div className={styles.actions}>
        <Button onClick={() => setSetting(true)}>{t('limits.setFirst')}</Button>
        <CommitButton variant="secondary" busy={decline.isBusy} onClick={() => void decline.send()}>
          {t('limits.decline')}
        </CommitButton>
      </div>
      {isSetting && <LimitForm kind="deposit" period="week" limits={[]} onClose={() => setSetting(false)} />}
    </Notice>
  );
}
