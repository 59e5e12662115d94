import { MINES_TILES, type MinesView } from '@pavilion/fairness';
import { clsx } from 'clsx';
import { type KeyboardEvent, type ReactElement, type Ref, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Gem, Mine } from './art';
import styles from './mines.module.css';

const SIDE = 5;
const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -SIDE, ArrowDown: SIDE };

interface MinefieldProps {
  view: MinesView | undefined;
  /** The tiles that are picked and not yet answered. */
  pending: readonly number[];
  /** Left out while no round is open. */
  onPick?: (tile: number) => void;
  ref: Ref<HTMLDivElement>;
}

/** One stop for Tab, within which the arrow keys move. */
export function Minefield({ view, pending, onPick, ref }: MinefieldProps): ReactElement {
  const { t } = useTranslation('casino');
  const [focused, setFocused] = useState(12);

  function moveFocus(event: KeyboardEvent<HTMLButtonElement>): void {
    const step = STEPS[event.key];
    if (step === undefined) return;
    event.preventDefault();
    event.currentTarget.parentElement?.querySelectorAll('button')[focused + step]?.focus();
  }

  function tileAt(tile: number): ReactElement {
    const isPicked = view?.picks.includes(tile) ?? false;
    const isShown = isPicked || view?.mineTiles !== undefined;
    const content = view?.mineTiles?.includes(tile) ? 'mine' : 'gem';
    const canPick = onPick && !isShown;
    return (
      <button
        key={tile}
        type="button"
        tabIndex={tile === focused ? 0 : -1}
        aria-disabled={!canPick}
        className={clsx(
          styles.tile,
          isShown && styles.shown,
          isPicked && styles[content],
          pending.includes(tile) && styles.pending,
        )}
        aria-label={t(`mines.tile.${isShown ? content : 'hidden'}`, {
          row: Math.floor(tile / SIDE) + 1,
          column: (tile % SIDE) + 1,
        })}
        onFocus={() => setFocused(tile)}
        onKeyDown={moveFocus}
        onClick={() => canPick && onPick(tile)}
      >
        {isShown && (
          <svg viewBox="0 0 48 48" aria-hidden>
            {content === 'mine' ? <Mine /> : <Gem />}
          </svg>
        )}
      </button>
    );
  }

  return (
    <div ref={ref} className={styles.field} role="group" aria-label={t('mines.field')}>
      {Array.from({ length: MINES_TILES }, (_, tile) => tileAt(tile))}
    </div>
  );
}
