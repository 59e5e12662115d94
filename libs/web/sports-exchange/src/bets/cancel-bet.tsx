import { useIsProviderMode } from '@pavilion/app-kit';
import type { CancelAllBets } from '@pavilion/contract/betting';
import { Button } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isResting, type ListedBet } from '../api/bets';
import { usePositions } from '../api/position';
import { useCancel } from './use-cancel';

/** Shown while part of a bet waits in the book. */
export function CancelBet({ bet, size = 'sm' }: { bet: ListedBet; size?: 'sm' | 'md' }): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const { cancel, isBusy } = useCancel();
  if (useIsProviderMode() || !isResting(bet)) return null;
  return (
    <Button variant="secondary" size={size} busy={isBusy} onClick={() => void cancel({ betId: bet.betId })}>
      {bet.status === 'unmatched' ? t('bets.cancel') : t('bets.cancelRest')}
    </Button>
  );
}

/** Shown while anything is unmatched in one match, one market or anywhere. */
export function CancelAll({ gameId, marketId }: CancelAllBets): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const { cancel, isBusy } = useCancel();
  const hasUnmatched = usePositions()?.some(
    (held) =>
      held.kind === 'match_odds' &&
      held.gameId === (gameId ?? held.gameId) &&
      held.marketId === (marketId ?? held.marketId) &&
      held.runners.some(({ unmatchedWin, unmatchedLose }) => unmatchedWin < 0 || unmatchedLose < 0),
  );
  if (!hasUnmatched) return null;
  return (
    <Button variant="secondary" size="sm" busy={isBusy} onClick={() => void cancel({ gameId, marketId })}>
      {t('bets.cancelAll')}
    </Button>
  );
}
