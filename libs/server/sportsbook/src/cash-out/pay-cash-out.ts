import type { Transaction } from '@pavilion/database';
import { type LockedWallets, recordSettledWagers } from '@pavilion/ledger';
import { add, subtract, ZERO } from '@pavilion/money';
import { betCost, type CashOutPart } from '@pavilion/odds';
import { type Bet, cashOutReferenceOf, liveStakeOf, returnsOf } from '../bets/bet';
import { holdOpenStakes, updateBets } from '../bets/bet-store';
import type { Context } from '../context';
import { entryOf, wagerOf } from '../settlement/books';
import { pushBets } from '../settlement/notices';
import { tablesOf } from '../tables';
import type { CashOut } from './cash-out-store';

/**
 * Settles a share of a bet for good, as a wager of its own that no later result changes. It was not left to run, so it
 * counts toward no bonus. The player's wallet must be locked.
 */
export async function payCashOut(
  { platform }: Context,
  tx: Transaction,
  wallets: LockedWallets,
  { bet, cashOut, part }: { bet: Bet; cashOut: CashOut; part: CashOutPart },
): Promise<CashOut> {
  const now = platform.clock.date();
  const [stake, paid] = [betCost(part.unitStake, bet), part.amount];
  const rest = { ...bet, cashedStake: add(bet.cashedStake, stake), cashedOut: add(bet.cashedOut, paid) };
  const after: Bet = {
    ...rest,
    returns: returnsOf(rest),
    ...(liveStakeOf(rest) === 0n && { status: 'cashed_out', settledAt: now }),
  };
  await updateBets(tx, [after]);
  await tablesOf(tx.db)
    .updateTable('sportsbook_cash_outs')
    .set({ status: 'done', stake, paid })
    .where('id', '=', cashOut.id)
    .execute();

  const [reference, result] = [cashOutReferenceOf(bet, cashOut.id), subtract(paid, stake)];
  await wallets.post(entryOf(wallets, bet, { key: reference, kind: 'sportsbook_cash_out', amount: result }));
  await holdOpenStakes(tx, wallets, [bet.playerId]);
  const figures = { staked: stake, risked: stake, qualifying: ZERO, result, settledAt: now };
  await recordSettledWagers(tx, [{ ...wagerOf(wallets, bet), ...figures, reference, revision: 0 }]);
  tx.afterCommit(() => pushBets(platform.push, [after]));
  return { ...cashOut, status: 'done', paid };
}
