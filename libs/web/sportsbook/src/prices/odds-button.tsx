import { useOddsText } from '@pavilion/app-kit';
import type { BookMarket, BookSelection } from '@pavilion/contract/sportsbook';
import { Lock } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Draft } from '../builder/use-draft';
import { marketName, selectionName } from '../names';
import { useIsChosen, useToggleChoice } from '../slip/choices';
import styles from './prices.module.css';

interface OddsButtonProps {
  event: string;
  market: BookMarket;
  selection: BookSelection;
  isStale: boolean;
  /** Its row names the selection already. */
  isBare?: boolean;
  /** It joins this builder, and not the slip. */
  draft?: Draft;
}

function useLastMove(odds: number | null): 'up' | 'down' | undefined {
  const [last, setLast] = useState<{ odds: number | null; move?: 'up' | 'down' }>({ odds });
  if (odds !== null && odds !== last.odds)
    setLast({ odds, move: last.odds === null ? undefined : odds > last.odds ? 'up' : 'down' });
  return last.move;
}

/** Adds a selection to the slip, or takes it off. A change of price flashes, and is never announced. */
export function OddsButton({ event, market, selection, isStale, isBare, draft }: OddsButtonProps): ReactNode {
  const { t } = useTranslation('sportsbook');
  const oddsText = useOddsText();
  const toggle = useToggleChoice();
  const ids = { marketKey: market.marketKey, selectionId: selection.selectionId };
  const isOnSlip = useIsChosen(ids);
  const odds = isStale ? null : selection.odds;
  const move = useLastMove(odds);
  const name = selectionName(t, selection, market);

  return (
    <button
      type="button"
      className={styles.odds}
      aria-label={`${name} ${odds === null ? t('trouble.suspended') : oddsText(odds)}, ${marketName(t, market)}, ${event}`}
      aria-pressed={draft ? draft.has(ids) : isOnSlip}
      aria-disabled={odds === null || undefined}
      onClick={() =>
        odds !== null && (draft ? draft.toggle : toggle)({ ...ids, odds, event, market, selection })
      }
    >
      {/* A new key restarts the animation. */}
      {move && odds !== null && <i key={odds} className={styles.flash} data-move={move} />}
      {!isBare && <span>{name}</span>}{' '}
      <strong>{odds === null ? <Lock size={14} aria-hidden /> : oddsText(odds)}</strong>
    </button>
  );
}
