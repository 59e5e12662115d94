import { add, negate, subtract, ZERO } from '@pavilion/money';
import { gameIdOf } from '../provider';
import type { Round, StoredCall } from '../tables';
import type { Bet, MoneyCall, Outcome, Rollback, Win } from './calls';
import { changeRound, findRound, isClosed, openRound, roundsOf } from './rounds';
import { applyCall, findCall, isRolledBack, type Turn } from './transactions';

// None of these calls asks the guard, the token's age or the catalogue: what a player is owed is always paid.

const roundOf = async ({ tx }: Turn, { round_id }: StoredCall): Promise<Round | undefined> =>
  round_id === null ? undefined : roundsOf(tx.db).where('id', '=', round_id).executeTakeFirst();

async function prizeRound(turn: Turn, call: Bet | Win): Promise<Round> {
  const code = call.gameCode ?? 'prize';
  const game = { gameId: gameIdOf(turn.provider, code), name: code, category: 'other' } as const;
  const key = call.round ?? call.uuid;
  const known = await findRound(turn, game.gameId, key);
  return known ?? openRound(turn, game, key, turn.context.platform.clock.date());
}

/** A prize is announced by a bet of nothing. One that stakes anything is a bet like any other. */
export const opensPrize = (call: MoneyCall): boolean =>
  call.kind === 'bet' && call.isPrize && call.amount === 0n;

export async function openPrize(turn: Turn, bet: Bet): Promise<Outcome> {
  await applyCall(turn, bet, await prizeRound(turn, bet), ZERO);
  return 'OK';
}

async function roundWon(turn: Turn, win: Win): Promise<Round | undefined> {
  const { playerId } = turn;
  if (win.reference) {
    const bet = await findCall(turn, win.reference);
    const stands =
      bet?.kind === 'bet' && bet.player_id === playerId && !(await isRolledBack(turn, win.reference));
    return stands ? roundOf(turn, bet) : undefined;
  }
  return win.isFree || win.isPrize ? prizeRound(turn, win) : undefined;
}

export async function payWin(turn: Turn, win: Win): Promise<Outcome> {
  const round = await roundWon(turn, win);
  if (!round) return 'TRANSACTION_DOES_NOT_EXIST';
  await applyCall(turn, win, round, win.amount);
  const closes = isClosed(round) || (win.closesRound ?? true);
  await changeRound(turn, round, { payout: add(round.payout, win.amount), closes });
  return 'OK';
}

/** Taking back a win that was spent leaves the wallet in debt. */
export async function rollBack(turn: Turn, rollback: Rollback): Promise<Outcome> {
  const target = await findCall(turn, rollback.reference);
  if (target && (target.player_id !== turn.playerId || target.kind === 'rollback'))
    return 'TRANSACTION_DOES_NOT_EXIST';

  const round = target && !(await isRolledBack(turn, rollback.reference)) && (await roundOf(turn, target));
  if (!target || !round) {
    // Kept all the same, so that the call which it names is refused if it comes later.
    await applyCall(turn, rollback, null, ZERO);
    return 'OK';
  }
  await applyCall(turn, rollback, round, negate(target.change));
  const stake = target.kind === 'bet' ? add(round.stake, target.change) : round.stake;
  const payout = target.kind === 'win' ? subtract(round.payout, target.change) : round.payout;
  const closes = isClosed(round) || rollback.closesRound === true || (stake === 0n && payout === 0n);
  await changeRound(turn, round, { stake, payout, closes });
  return 'OK';
}
