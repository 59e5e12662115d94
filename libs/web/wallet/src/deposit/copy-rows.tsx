import { CopyButton } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './deposit.module.css';

interface CopyRow {
  label: string;
  value: string | undefined;
  /** Where it is easier to read in another form than a bank's field takes. */
  shown?: string;
}

export function CopyRows({ rows }: { rows: readonly CopyRow[] }): ReactNode {
  const { t } = useTranslation('wallet');
  return (
    <dl className={styles.rows}>
      {rows.map(
        ({ label, value, shown }, at) =>
          value && (
            <div key={at}>
              <dt>{label}</dt>
              <dd>
                <span translate="no">{shown ?? value}</span>
                <CopyButton
                  text={value}
                  label={t('deposit.copy', { what: label })}
                  copiedLabel={t('deposit.copied')}
                />
              </dd>
            </div>
          ),
      )}
    </dl>
  );
}
