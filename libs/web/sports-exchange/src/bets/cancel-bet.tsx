import { useAction } from '@pavilion/api-client';
import { notify, notifyDone, useIsProviderMode } from '@pavilion/app-kit';
import { type ListedBet, useSlipShape } from '@pavilion/bet-slip';
import type { CancelAllBets } from '@pavilion/contract/betting';
import { CommitButton } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isResting } from '../api/bets';
import { cancelAllBets, cancelBet } from '../api/commands';
import { usePositions } from '../api/position';
import { tellCancelled } from './tell-cancelled';

interface CancelBetProps {
  bet: ListedBet;
  /** Changes when the button moves, since a tap that follows was aimed at what stood there before. */
  place?: string;
  size?: 'sm' | 'md';
}

/** Shown while part of a bet waits in the book. */
export function CancelBet({ bet, place, size = 'sm' }: CancelBetProps): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const { betId } = bet;
  const meaning = `${place} ${useSlipShape()}`;
  const { send, isBusy } = useAction(cancelBet, { subject: betId });
  if (useIsProviderMode() || !isResting(bet)) return null;

  async function cancel(): Promise<void> {
    const outcome = await send({ body: { betId } });
    if (outcome?.step === 'done') tellCancelled(t, bet, outcome.data);
  }

  return (
    <CommitButton
      variant="secondary"
      size={size}
      meaning={meaning}
      busy={isBusy}
      onClick={() => void cancel()}
    >
      {bet.status === 'unmatched' ? t('bets.cancel') : t('bets.cancelRest')}
    </CommitButton>
  );
}

/** Shown while anything is unmatched in one match, one market or anywhere. */
export function CancelAll({ gameId, marketId }: CancelAllBets): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const meaning = useSlipShape();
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
    const { cancelled, inDelay } = outcome.data;
    if (inDelay) notify({ kind: 'warning', message: t('bets.leftInDelay', { count: inDelay }) });
    else if (cancelled === 0) notify({ kind: 'warning', message: t('bets.noneCancelled') });
    else notifyDone(t('bets.cancelled'));
  }

  return (
    <CommitButton variant="secondary" size="sm" meaning={meaning} busy={isBusy} onClick={() => void cancel()}>
      {t('bets.cancelAll')}
    </CommitButton>
  );
}
