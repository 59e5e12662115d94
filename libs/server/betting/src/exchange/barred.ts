import type { Transaction } from '@pavilion/database';
import { ZERO } from '@pavilion/money';
import type { GuardedPlayer } from '@pavilion/ports';
import { AppError } from '@pavilion/runtime';
import type { BettingContext } from '../context';
import { stakeRequest } from './admit';
import { type Batch, updateHolds } from './batch';
import { failCashOut } from './cash-out';
import type { MarketDraft } from './market-draft';
import type { Reach } from './reach';

const hasOpen = ({ live, waitingCashOuts }: MarketDraft, playerId: number): boolean =>
  live.ownedBy(playerId).size > 0 || [...waitingCashOuts].some((cashOut) => cashOut.playerId === playerId);

/** Those within reach who have an order or a cash out open, which ends if the guard bars them. */
export function ownersIn(reach: Reach): number[] {
  const owners = [...reach].flatMap(([draft, playerIds]) =>
    [...playerIds].filter((id) => hasOpen(draft, id)),
  );
  return [...new Set(owners)];
}

/** Ends all that they have open where the batch reaches them, ahead of the cancellation that follows their break. */
export async function withdrawBarred(
  context: BettingContext,
  tx: Transaction,
  batch: Batch,
  reach: Reach,
  players: readonly GuardedPlayer[],
): Promise<void> {
  const guard = await context.guard(tx, players);
  for (const [draft, reached] of reach) {
    for (const player of players.filter(({ playerId }) => reached.has(playerId))) {
      for (const order of [...draft.live.ownedBy(player.playerId)]) draft.cancel(order, 'barred');
      const refusal = guard.refusalFor(stakeRequest(draft, player, ZERO)) ?? new AppError('FORBIDDEN');
      for (const cashOut of [...draft.waitingCashOuts])
        if (cashOut.playerId === player.playerId) failCashOut(draft, cashOut, refusal);
    }
    updateHolds(batch, draft);
  }
}
