import { useFormat } from '@pavilion/app-kit';
import { type Chips, pocketColour, type RouletteSpot, stackChips } from '@pavilion/fairness';
import { clsx } from 'clsx';
import { type KeyboardEvent, type MouseEvent, type ReactElement, useId, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { NO_CHIPS } from '../../tables/felt/use-chip-stack';
import { LaidChips } from './laid-chips';
import { BREADTH, type Cell, cellBeside, CELLS, LENGTH, placeAt, spotAt } from './layout-geometry';
import styles from './layout.module.css';
import { useSpotName } from './use-spot-name';

export interface LayoutProps {
  chips: Chips;
  /** Laid out but not yet staked, at a live table. */
  unplaced?: Chips;
  /** Everybody's chips, by spot. */
  crowd?: Readonly<Record<string, number>>;
  winner: number | null;
  isLocked: boolean;
  /** Whether a press near a line bets on the line. */
  takesLines: boolean;
  onAim(spot: RouletteSpot | undefined): void;
  onPick(spot: RouletteSpot): void;
  onRemove(spot: RouletteSpot): void;
}

const ARROWS: Record<string, [x: number, y: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function colourOf({ id, kind }: RouletteSpot): string | undefined {
  if (kind === 'straight') return pocketColour(Number(id));
  return id === 'red' || id === 'black' ? id : undefined;
}

export function BettingLayout(props: LayoutProps): ReactElement {
  const { chips, unplaced = NO_CHIPS, crowd = {}, winner, isLocked, takesLines } = props;
  const { onAim, onPick, onRemove } = props;
  const { t } = useTranslation('casino');
  const format = useFormat();
  const nameOf = useSpotName();
  const helpId = useId();
  const board = useRef<HTMLDivElement>(null);
  const [tabStop, setTabStop] = useState('0');
  const [aimed, setAimed] = useState<RouletteSpot>();
  const all = stackChips([...chips, ...unplaced]);

  function aim(spot: RouletteSpot | undefined): void {
    setAimed(spot);
    onAim(spot);
  }

  function spotUnder(event: MouseEvent, cell: Cell): RouletteSpot {
    const box = board.current?.getBoundingClientRect();
    // A click made by a key has no position.
    if (!box?.width || !takesLines || (event.type === 'click' && event.detail === 0)) return cell.spot;
    const [x, y] = [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height];
    const [along, across] = box.width > box.height ? [x, 1 - y] : [y, x];
    return spotAt({ along: along * LENGTH, across: across * BREADTH }) ?? cell.spot;
  }

  function onKeyDown(event: KeyboardEvent, cell: Cell): void {
    if ((event.key === 'Delete' || event.key === 'Backspace') && !isLocked) onRemove(cell.spot);
    const [arrow, element] = [ARROWS[event.key], board.current];
    if (!arrow || !element) return;
    event.preventDefault();
    const [x, y] = arrow;
    const isFlat = element.clientWidth > element.clientHeight;
    const next = cellBeside(cell, isFlat ? { along: x, across: -y } : { along: y, across: x });
    element.querySelector<HTMLElement>(`[data-spot="${next?.spot.id}"]`)?.focus();
  }

  return (
    <div className={styles.frame}>
      <p id={helpId} hidden>
        {t('roulette.keys')}
      </p>
      <div
        ref={board}
        role="group"
        aria-label={t('roulette.layout')}
        aria-describedby={helpId}
        className={styles.layout}
        onPointerLeave={(event) => event.pointerType === 'mouse' && aim(undefined)}
      >
        {CELLS.map((cell) => {
          const { id, kind, numbers } = cell.spot;
          const [name, stake] = [nameOf(cell.spot), all.get(id)];
          const isAimed = aimed?.id === id || (kind === 'straight' && aimed?.numbers.includes(Number(id)));
          return (
            <button
              key={id}
              type="button"
              data-spot={id}
              data-kind={kind}
              data-colour={colourOf(cell.spot)}
              className={clsx(
                styles.cell,
                isAimed && !isLocked && styles.aimed,
                winner !== null && numbers.includes(winner) && styles.won,
              )}
              style={placeAt(cell)}
              tabIndex={id === tabStop ? 0 : -1}
              aria-disabled={isLocked}
              aria-label={stake ? t('tables.chips.on', { spot: name, stake: format.money(stake) }) : name}
              onFocus={() => setTabStop(id)}
              onKeyDown={(event) => onKeyDown(event, cell)}
              onPointerMove={(event) => event.pointerType === 'mouse' && aim(spotUnder(event, cell))}
              onClick={(event) => isLocked || onPick(spotUnder(event, cell))}
            >
              <span>
                {kind === 'straight' ? id : kind === 'column' ? '2:1' : t(`roulette.printed.${id}`)}
              </span>
              {(crowd[id] ?? 0) > 0 && <small>{format.compact(crowd[id] ?? 0)}</small>}
            </button>
          );
        })}
        <LaidChips chips={all} unplaced={unplaced} winner={winner} />
      </div>
    </div>
  );
}
