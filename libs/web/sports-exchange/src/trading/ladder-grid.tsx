import { useMediaQuery } from '@pavilion/app-kit';
import type { MarketDepth } from '@pavilion/contract/betting';
import { LADDER } from '@pavilion/odds';
import type { MarketState } from '@pavilion/realtime';
import { Button } from '@pavilion/ui-kit';
import { defaultRangeExtractor, useVirtualizer } from '@tanstack/react-virtual';
import { Crosshair } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useEffect, useId, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { distinct } from '../list/match-filter';
import { Pause } from '../prices/pause';
import { runnerName } from '../prices/runner-name';
import styles from './ladder.module.css';
import { LadderRow } from './ladder-row';
import { type Column, COLUMNS, type LadderRunner, useRungs } from './use-rungs';

const SIZES = { touch: { rowPx: 44, rows: 9 }, pointer: { rowPx: 28, rows: 14 } };

interface LadderCell {
  row: number;
  column: Column;
}

/** Where a key moves to, within the ladder's edges. Null for a key that moves nothing. */
function cellAfterKey(key: string, { row, column }: LadderCell, pageRows: number): LadderCell | null {
  const down = { ArrowUp: -1, ArrowDown: 1, PageUp: -pageRows, PageDown: pageRows }[key];
  if (down) return { row: Math.max(0, Math.min(LADDER.length - 1, row + down)), column };
  const right = { ArrowLeft: -1, ArrowRight: 1 }[key];
  return right ? { row, column: COLUMNS[COLUMNS.indexOf(column) + right] ?? column } : null;
}

interface LadderGridProps {
  selection: LadderRunner;
  depth: MarketDepth;
  state: MarketState;
  children?: ReactNode;
}

/** The 350 prices, which stand still as the market moves. One tab stop; the arrow keys move within it. */
export function LadderGrid({ selection, depth, state, children }: LadderGridProps): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const id = useId();
  const { rungAt, middle, press } = useRungs(selection, depth);
  const { rowPx, rows } = SIZES[useMediaQuery('(max-width: 767px), (pointer: coarse)') ? 'touch' : 'pointer'];
  const [active, setActive] = useState<LadderCell>({ row: middle, column: 'back' });
  const grid = useRef<HTMLDivElement>(null);
  const topOf = (row: number): number => Math.max(0, row - Math.floor(rows / 2)) * rowPx;
  const virtualizer = useVirtualizer({
    count: LADDER.length,
    getScrollElement: () => grid.current,
    estimateSize: () => rowPx,
    initialOffset: topOf(middle),
    overscan: 4,
    // The active cell stays in the page wherever it is scrolled to, since the grid names it.
    rangeExtractor: (range) => distinct([...defaultRangeExtractor(range), active.row]).sort((a, b) => a - b),
  });
  useEffect(() => virtualizer.measure(), [virtualizer, rowPx]);

  function centre(): void {
    setActive({ ...active, row: middle });
    virtualizer.scrollToOffset(topOf(middle));
  }

  function onKeyDown(event: KeyboardEvent): void {
    const next = cellAfterKey(event.key, active, rows);
    if (event.key === 'Home') centre();
    else if (event.key === 'Delete' || event.key === 'Backspace') press(active.row, 'orders');
    else if (event.key === 'Enter' || event.key === ' ') {
      if (!event.repeat) press(active.row, active.column);
    } else if (next) {
      setActive(next);
      // The header takes one row of the view.
      const [top, now] = [next.row * rowPx, grid.current?.scrollTop ?? 0];
      virtualizer.scrollToOffset(Math.min(top, Math.max(now, top - (rows - 1) * rowPx)));
    } else return;
    event.preventDefault();
  }

  return (
    <div className={styles.ladder}>
      <div
        ref={grid}
        className={styles.grid}
        style={{ height: (rows + 1) * rowPx, gridAutoRows: `${rowPx}px ${LADDER.length * rowPx}px` }}
        role="grid"
        tabIndex={0}
        aria-label={t('ladder.label', { runner: runnerName(t, selection.runner, selection.market) })}
        aria-describedby={`${id}-help`}
        aria-rowcount={LADDER.length + 1}
        aria-activedescendant={`${id}-${active.row}-${active.column}`}
        onKeyDown={onKeyDown}
      >
        <div className={styles.header} role="row" aria-rowindex={1}>
          {COLUMNS.map((column) => (
            <span key={column} role="columnheader" data-column={column}>
              {t(`ladder.column.${column}`)}
            </span>
          ))}
        </div>
        <div className={styles.rungs} role="rowgroup">
          {virtualizer.getVirtualItems().map(({ index: row }) => (
            <LadderRow
              key={row}
              id={`${id}-${row}`}
              row={row}
              heightPx={rowPx}
              rung={rungAt(row)}
              activeColumn={row === active.row ? active.column : null}
              onPress={(column) => {
                setActive({ row, column });
                press(row, column);
              }}
            />
          ))}
        </div>
      </div>
      <div className={styles.cover} style={{ top: rowPx, height: rows * rowPx }}>
        <Pause gameId={selection.match.gameId} state={{ ...state, result: null }} />
      </div>
      <div className={styles.foot}>
        <p id={`${id}-help`}>
          {t('ladder.help')} <span>{t('ladder.keys')}</span>
        </p>
        {children}
        <Button variant="secondary" size="sm" icon={<Crosshair />} onClick={centre}>
          {t('ladder.centre')}
        </Button>
      </div>
    </div>
  );
}
