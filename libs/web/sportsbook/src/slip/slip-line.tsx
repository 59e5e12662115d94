import { useOddsText } from '@pavilion/app-kit';
import { RemoveSelection } from '@pavilion/bet-slip';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { marketName, selectionName } from '../names';
import type { Line } from './slip-summary';
import styles from './slip.module.css';

export function SlipLine({
  line: { choice, odds, trouble },
  onRemove,
}: {
  line: Line;
  onRemove: () => void;
}): ReactNode {
  const { t } = useTranslation('sportsbook');
  const oddsText = useOddsText();
  const name = selectionName(t, choice.selection, choice.market);
  return (
    <li className={styles.line} data-trouble={trouble}>
      <div className={styles.names}>
        <strong>{name}</strong>
        <span>{`${marketName(t, choice.market)} · ${choice.event}`}</span>
        {trouble && <em>{t(`trouble.${trouble}`)}</em>}
      </div>
      <div
        className={styles.price}
        data-move={odds === choice.odds ? undefined : odds > choice.odds ? 'up' : 'down'}
      >
        <strong>{oddsText(odds)}</strong>
        {odds !== choice.odds && <small>{t('slip.was', { odds: oddsText(choice.odds) })}</small>}
      </div>
      <RemoveSelection name={name} onRemove={onRemove} />
    </li>
  );
}
