import { gridAt, SLOT_ROWS, type SlotWin, windowAt } from '@pavilion/fairness';
import { clsx } from 'clsx';
import { type CSSProperties, type ReactElement, useId } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './slots.module.css';
import type { SlotTheme } from './theme';

const FIRST_REEL_MS = 700;
const NEXT_REEL_MS = 170;
export const SPIN_MS = FIRST_REEL_MS + 4 * NEXT_REEL_MS;

export interface ReelsState {
  /** Changes with each spin, which starts the reels. */
  key: string;
  stops: readonly number[];
  /** Where the reels stood before. Left out once they have stopped. */
  from?: readonly number[];
  wins: readonly SlotWin[];
  startsBonus?: boolean;
  /** Only for a spin that paid more than the stake. */
  isCelebrated?: boolean;
}

export function Reels({ theme, state }: { theme: SlotTheme; state: ReelsState }): ReactElement {
  const { t } = useTranslation('casino');
  const id = useId();
  const { slot, symbols, wild, bonus } = theme;
  const { stops, from, wins } = state;
  const grid = gridAt(slot.reels, stops);

  function reelAt(strip: readonly string[], reel: number): ReactElement {
    const stop = stops[reel] ?? 0;
    const passing = from
      ? Array.from({ length: SLOT_ROWS + 8 + 3 * reel }, (_, row) => strip[(stop + row) % strip.length] ?? '')
      : [];
    const column = [...passing, ...windowAt(strip, from?.[reel] ?? stop)];
    const isWild = !from && wild !== undefined && column.includes(wild);
    const isLit = (symbol: string, row: number): boolean =>
      wins.some((win) => win.rows[reel]?.includes(row)) ||
      (state.startsBonus === true && symbol === bonus?.symbol);
    const travel = {
      '--cells': passing.length,
      animationDuration: `${FIRST_REEL_MS + reel * NEXT_REEL_MS}ms`,
    } as CSSProperties;
    return (
      <div key={reel} className={styles.reel}>
        <div key={state.key} className={clsx(styles.strip, from && styles.spinning)} style={travel}>
          {column.map((symbol, row) => (
            <svg
              key={row}
              viewBox="-6 -6 60 60"
              className={clsx(isLit(symbol, row) ? styles.lit : wins.length > 0 && styles.dim)}
            >
              <use href={`#${id}${symbol}`} />
            </svg>
          ))}
        </div>
        {isWild && (
          <div className={styles.wild}>
            <svg viewBox="0 0 48 48">{symbols[wild]}</svg>
            <b>{t('slot.wild')}</b>
          </div>
        )}
      </div>
    );
  }

  const described = grid
    .map((window) => window.map((symbol) => t(`symbols.${symbol}`)).join(', '))
    .join('; ');
  return (
    <div
      className={clsx(styles.reels, state.isCelebrated && styles.celebrated)}
      role="img"
      aria-label={from ? t('slot.spinning') : described}
    >
      {slot.reels.map(reelAt)}
      <svg className={styles.lines} viewBox="0 0 5 3" preserveAspectRatio="none">
        <defs>
          {Object.entries(symbols).map(([name, art]) => (
            <g key={name} id={id + name}>
              {art}
            </g>
          ))}
        </defs>
        {theme.hasLines &&
          wins.map(({ rows }, line) => (
            <polyline
              key={line}
              points={rows.map(([row = 0], reel) => `${reel + 0.5},${row + 0.5}`).join(' ')}
            />
          ))}
      </svg>
    </div>
  );
}
