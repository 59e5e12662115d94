import { useFormat } from '@pavilion/app-kit';
import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { PayTable } from '../frame';
import styles from './slots.module.css';
import type { SlotTheme } from './theme';

export function SlotPays({ theme, isCompact }: { theme: SlotTheme; isCompact?: boolean }): ReactElement {
  const { t } = useTranslation('casino');
  const format = useFormat();
  const rows = Object.entries(theme.slot.pays).map(([symbol, pays]) => [
    <span key={symbol} className={styles.named}>
      <svg viewBox="-4 -4 56 56" aria-hidden>
        {theme.symbols[symbol]}
      </svg>
      <span className={clsx(isCompact && 'visually-hidden')}>{t(`symbols.${symbol}`)}</span>
    </span>,
    ...pays.map((hundredths) => `${format.number(hundredths / 100)}×`),
  ]);
  return (
    <div className={clsx(isCompact && styles.compact)}>
      <PayTable
        caption={t(theme.hasLines ? 'slot.linePays' : 'slot.wayPays')}
        headers={[t('slot.symbol'), '3', '4', '5']}
        rows={rows}
      />
    </div>
  );
}
