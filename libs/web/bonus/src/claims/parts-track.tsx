import { useFormat } from '@pavilion/app-kit';
import type { BonusPart } from '@pavilion/contract/bonus';
import { Check, Lock, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './claims.module.css';

const ICONS = { released: Check, locked: Lock, forfeited: X };

export function PartsTrack({ parts }: { parts: readonly BonusPart[] }): ReactElement {
  const { t } = useTranslation('bonus');
  const format = useFormat();
  return (
    <ol className={styles.track} aria-label={t('claim.parts')}>
      {parts.map(({ number, amount, staked, rolloverAmount, status }) => {
        const Icon = ICONS[status];
        const progress = t('claim.stakedOf', { staked, total: rolloverAmount });
        return (
          <li key={number} data-status={status}>
            <div
              className={styles.bar}
              role="progressbar"
              aria-label={t('part.name', { number })}
              aria-valuenow={staked}
              aria-valuemax={rolloverAmount}
              aria-valuetext={progress}
            >
              <span style={{ scale: `${rolloverAmount > 0 ? staked / rolloverAmount : 1} 1` }} />
            </div>
            <strong>
              <Icon aria-hidden />
              {format.money(amount)}
            </strong>
            <small>{status === 'locked' ? progress : t(`part.${status}`)}</small>
          </li>
        );
      })}
    </ol>
  );
}
