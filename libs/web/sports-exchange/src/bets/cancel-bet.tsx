import { useAction } from '@pavilion/api-client';
import { notify, notifyDone, useIsProviderMode } from '@pavilion/app-kit';
import type { CancelAllBets } from '@pavilion/contract/betting';
import { Button } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isResting, type ListedBet } from '../api/bets';
import { cancelAllBets, cancelBet } from '../api/commands';
import { usePositions } from '../api/position';

/** Shown while part of a bet waits in the book. */
export function CancelBet({ bet, size = 'sm' }: { bet: ListedBet; size?: 'sm' | 'md' }): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const { betId } = bet;
  const { send, isBusy } = useAction(cancelBet, { subject: betId });
  if (useIsProviderMode() || !isResting(bet)) return null;

  async function cancel(): Promise<void> {
    const outcome = await send({ body: { betId } });
    if (outcome?.step === 'done') notifyDone(t('bets.cancelled'));
  }

  return (
    <Button variant="secondary" size={size} busy={isBusy} onClick={() => void cancel()}>
      {bet.status === 'unmatched' ? t('bets.cancel') : t('bets.cancelRest')}
    </Button>
  );
}

/** Shown while anything is unmatched in one match, one market or anywhere. */
export function CancelAll({ gameId, marketId }: CancelAllBets): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const unmatched = usePositions()?.filter(
    (held) =>
      held.kind === 'match_odds' &&
      held.gameId === (gameId ?? held.gameId) &&
      held.marketId === (marketId ?? held.marketId) &&
      held.runners.some(({ unmatchedWin, unmatchedLose }) => unmatchedWin < 0 || unmatchedLose < 0),
  );
  // With bets placed since, it is another request: the answer to an earlier one would leave them standing.
  const { send, isBusy } = useAction(cancelAllBets, {
    subject: JSON.stringify([gameId, marketId, unmatched]),
  });
  if (!unmatched?.length) return null;

  async function cancel(): Promise<void> {
    const outcome = await send({ body: { gameId, marketId } });
    if (outcome?.step !== 'done') return;
    if (outcome.data.cancelled === 0) notify({ kind: 'info', message: t('bets.noneCancelled') });
    else notifyDone(t('bets.cancelled'));
  }

  return (
    <Button variant="secondary" size="sm" busy={isBusy} onClick={() => void cancel()}>
      {t('bets.cancelAll')}
    </Button>
  );
}
