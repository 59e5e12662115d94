import { add, type Amount, ZERO } from '@pavilion/money';
import { AppError } from '@pavilion/runtime';
import type { CasinoContext, Seat } from '../context';
import { gameOf, leastRoundMs, limitsOf } from '../games/own-games';
import type { Turn } from '../games/rules';
import { isGameEnabled } from '../lobby/settings';
import { tablesOf } from '../tables';
import { stakeEntry } from './entries';
import { findRounds, type Round, toRound } from './round-row';
import type { Draw } from './seeds';
import { checkAllowed, checkLimits } from './stakes';

interface Bet {
  readonly gameId: string;
  readonly stake: Amount;
  /** The most that it can pay. Over the game's limit, it is refused. */
  readonly topPayout?: Amount;
}

interface Opening extends Bet, Pick<Turn, 'view' | 'state'> {
  /** Further bets under the same key are not held to the least time between rounds. */
  readonly sharedKey?: string;
  readonly draw?: Draw;
}

const json = (value: unknown): string => JSON.stringify(value ?? null);

export async function checkBet({ tx, brand }: Seat, { gameId, stake, topPayout }: Bet): Promise<void> {
  if (!(await isGameEnabled(tx.db, brand.id, gameId))) throw new AppError('GAME_DISABLED');
  checkLimits(limitsOf(gameOf(gameId), brand), stake, topPayout);
}

/** The pace is the player's across all games, so that a second window is no way round it. */
async function checkPace({ tx, brand, playerId }: Seat, { sharedKey }: Opening, now: Date): Promise<void> {
  const [last] = await findRounds(tx.db, { playerId }, 1);
  if (!last || last.sharedKey === sharedKey) return;
  // After the clock is put back, the last round may be dated far ahead.
  const apartMs = Math.abs(now.getTime() - last.openedAt.getTime());
  const waitMs = leastRoundMs(gameOf(last.gameId), brand) - apartMs;
  if (waitMs > 0) throw new AppError('ROUND_TOO_SOON', { seconds: Math.ceil(waitMs / 1000) });
}

/** Checks the game, its limits, the guard, the funds and the pace, and takes the stake. */
export async function openRound(context: CasinoContext, seat: Seat, opening: Opening): Promise<Round> {
  const { gameId, stake, view, state, sharedKey, draw } = opening;
  const now = context.platform.clock.date();
  await checkBet(seat, opening);
  await checkAllowed(context, seat, limitsOf(gameOf(gameId), seat.brand), stake);
  if (leastRoundMs(gameOf(gameId), seat.brand) > 0) await checkPace(seat, opening, now);

  const row = await tablesOf(seat.tx.db)
    .insertInto('casino_rounds')
    .values({
      player_id: seat.playerId,
      game_id: gameId,
      stake,
      view: json(view),
      state: json(state),
      shared_key: sharedKey,
      seed_id: draw?.seedId,
      nonce: draw?.seeds.nonce,
      opened_at: now,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  const round = { ...toRound(row), view, proof: draw?.proof ?? null };
  await seat.wallets.post([stakeEntry(seat.wallets, round, stake)]);
  return round;
}

/** An added stake passes the guard, but not the game's stake limits: a double may go over them. */
export async function advanceRound(
  context: CasinoContext,
  seat: Seat,
  before: Round,
  { view, state = null, addedStake = ZERO }: Turn,
): Promise<Round> {
  const round = { ...before, step: before.step + 1, stake: add(before.stake, addedStake), view, state };
  if (addedStake > 0n) {
    const limits = limitsOf(gameOf(round.gameId), seat.brand);
    await checkAllowed(context, seat, limits, addedStake, round.sharedKey ? round.stake : addedStake);
  }
  const { numUpdatedRows } = await tablesOf(seat.tx.db)
    .updateTable('casino_rounds')
    .set({ step: round.step, stake: round.stake, view: json(view), state: json(state) })
    .where((eb) => eb.and({ id: round.id, status: 'open', step: before.step }))
    .executeTakeFirstOrThrow();
  if (!numUpdatedRows) throw new AppError('ROUND_MOVED_ON');
  await seat.wallets.post([stakeEntry(seat.wallets, round, addedStake)]);
  return round;
}
