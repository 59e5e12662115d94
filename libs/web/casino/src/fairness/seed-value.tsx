import { CopyButton } from '@pavilion/ui-kit';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './fairness.module.css';

export function SeedValue({ label, value }: { label: string; value: string | number }): ReactElement {
  const { t } = useTranslation('casino');
  return (
    <dl className={styles.value}>
      <dt>{label}</dt>
      <dd>
        <code>{value}</code>
        <CopyButton
          size="sm"
          text={String(value)}
          label={t('fair.copy', { label })}
          copiedLabel={t('fair.copied')}
        />
      </dd>
    </dl>
  );
}
