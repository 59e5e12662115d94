import { useFormat, useOddsText } from '@pavilion/app-kit';
import { amountFromWire, amountToNumber, sum } from '@pavilion/money';
import { X } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isResting } from '../api/bets';
import styles from './ladder.module.css';
import { type Column, COLUMNS, type Rung } from './use-rungs';

/** From here an exact figure is wider than a phone's column. */
const COMPACT_FROM = 100_000;
const CENTS = { minimumFractionDigits: 2, maximumFractionDigits: 2 };

interface LadderRowProps {
  id: string;
  row: number;
  heightPx: number;
  rung: Rung;
  activeColumn: Column | null;
  onPress(column: Column): void;
}

interface Cell {
  text?: ReactNode;
  label?: string;
  /** Chooses its colour. */
  look?: string;
}

export function LadderRow({ id, row, heightPx, rung, activeColumn, onPress }: LadderRowProps): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const format = useFormat();
  const odds = useOddsText()(rung.odds);
  const { orders, hedge } = rung;
  const short = (value: number): string =>
    value >= COMPACT_FROM ? format.compact(value) : format.number(value, value < 10 ? 2 : 0);

  function offer(side: 'back' | 'lay'): Cell {
    const words = { side: t(`side.${side}`), odds, size: format.money(rung[side]) };
    if (rung[side] === 0) return { label: t('ladder.bet', words) };
    return { text: short(rung[side]), label: t('ladder.betOffered', words), look: 'offered' };
  }

  function own(): Cell {
    const side = orders[0]?.type;
    if (!side) return {};
    const stake = amountToNumber(sum(orders.map(({ unmatchedStake = 0 }) => amountFromWire(unmatchedStake))));
    const words = { side: t(`side.${side}`), odds, stake: format.money(stake) };
    if (!orders.some(isResting))
      return { text: short(stake), label: t('ladder.pending', words), look: 'pending' };
    return {
      text: (
        <>
          {short(stake)}
          <X aria-hidden />
        </>
      ),
      label: t('ladder.cancel', words),
      look: side,
    };
  }

  function hedged(): Cell {
    if (!hedge) return {};
    const profit = amountToNumber(hedge.profit);
    return {
      text: profit.toLocaleString(format.locale, {
        signDisplay: 'exceptZero',
        ...(Math.abs(profit) < 1000 ? CENTS : { notation: 'compact', maximumFractionDigits: 1 }),
      }),
      label: t('ladder.hedge', { odds, profit: format.signedMoney(profit) }),
      look: profit < 0 ? 'loss' : 'gain',
    };
  }

  const cells: Record<Column, Cell> = {
    orders: own(),
    back: offer('back'),
    odds: { text: odds, ...(rung.isLastTraded && { label: t('ladder.last', { odds }), look: 'last' }) },
    lay: offer('lay'),
    traded: { text: rung.traded > 0 && short(rung.traded) },
    profit: hedged(),
  };
  const place = { top: row * heightPx, height: heightPx, '--traded': `${rung.tradedShare * 100}%` };

  return (
    <div className={styles.rung} style={place as CSSProperties} role="row" aria-rowindex={row + 2}>
      {COLUMNS.map((column) => (
        <span
          key={column}
          id={`${id}-${column}`}
          role={column === 'odds' ? 'rowheader' : 'gridcell'}
          aria-label={cells[column].label}
          data-column={column}
          data-look={cells[column].look}
          data-active={column === activeColumn || undefined}
          onClick={() => onPress(column)}
        >
          {cells[column].text}
        </span>
      ))}
    </div>
  );
}
