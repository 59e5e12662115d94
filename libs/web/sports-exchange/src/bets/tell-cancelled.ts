import { notify, notifyDone } from '@pavilion/app-kit';
import type { ListedBet } from '@pavilion/bet-slip';
import type { BetReceipt } from '@pavilion/contract/betting';
import type { TFunction } from 'i18next';

/** A cancel is never refused because more was matched meanwhile, so the player must hear of that instead. */
export function tellCancelled(t: TFunction, seen: ListedBet, { matchedStake }: BetReceipt): void {
  if (matchedStake === (seen.matchedStake ?? 0)) notifyDone(t('bets.cancelled'));
  else notify({ kind: 'warning', message: t('bets.cancelledLate', { matched: matchedStake }) });
}
