import { rowsOf, type Transaction } from '@pavilion/database';
import type { LockedWallets } from '@pavilion/ledger';
import { add, ZERO } from '@pavilion/money';
import { AppError } from '@pavilion/runtime';
import { sql } from 'kysely';
import { leastRoundMs, limitsOf } from '../game';
import { isGameEnabled } from '../lobby/settings';
import type { Round } from './round-row';
import type { Advance, Opening, RoundsContext } from './rounds';
import { checkAllowed, checkLimits, postStake } from './stakes';

const json = (value: unknown): string => JSON.stringify(value ?? null);

/** The pace is the player's across all games, so that a second window is no way round it. */
async function checkPace(
  { gameOf }: RoundsContext,
  { db }: Transaction,
  opening: Opening,
  now: Date,
): Promise<void> {
  const [last] = await rowsOf(
    db,
    sql<{ game_id: string; shared_key: string | null; opened_at: Date }>`
      select game_id, shared_key, opened_at from casino_rounds where player_id = ${opening.playerId} order by id desc limit 1`,
  );
  if (!last || last.shared_key === opening.sharedKey) return;
  // After the clock is put back, the last round may be dated far ahead.
  const apartMs = Math.abs(now.getTime() - last.opened_at.getTime());
  const waitMs = leastRoundMs(gameOf(last.game_id), opening.brand) - apartMs;
  if (waitMs > 0) throw new AppError('ROUND_TOO_SOON', { seconds: Math.ceil(waitMs / 1000) });
}

export async function openRound(
  context: RoundsContext,
  tx: Transaction,
  wallets: LockedWallets,
  opening: Opening,
): Promise<Round> {
  const { brand, playerId, gameId, stake, view, state = null, sharedKey = null, draw } = opening;
  const game = context.gameOf(gameId);
  const openedAt = context.platform.clock.date();
  if (!(await isGameEnabled(tx.db, brand.id, gameId))) throw new AppError('GAME_DISABLED');
  checkLimits(limitsOf(game, brand), stake, opening.topPayout);
  await checkAllowed(context, tx, wallets, playerId, stake);
  if (leastRoundMs(game, brand) > 0) await checkPace(context, tx, opening, openedAt);

  const [inserted] = await rowsOf(
    tx.db,
    sql<{ id: bigint }>`
      insert into casino_rounds (player_id, game_id, stake, view, state, shared_key, seed_id, nonce, opened_at)
      values (${playerId}, ${gameId}, ${stake}, ${json(view)}::jsonb, ${json(state)}::jsonb, ${sharedKey},
        ${draw?.seedId ?? null}, ${draw?.nonce ?? null}, ${openedAt})
      returning id`,
  );
  if (!inserted) throw new Error('The round was not stored');
  const round: Round = {
    id: inserted.id,
    playerId,
    gameId,
    status: 'open',
    step: 0,
    stake,
    payout: ZERO,
    view,
    state,
    sharedKey,
    proof: draw?.proof ?? null,
    openedAt,
  };
  await postStake(context, wallets, round, stake);
  return round;
}

export async function advanceRound(
  context: RoundsContext,
  tx: Transaction,
  wallets: LockedWallets,
  before: Round,
  { view, state = null, addedStake = ZERO }: Advance,
): Promise<Round> {
  const round = { ...before, step: before.step + 1, stake: add(before.stake, addedStake), view, state };
  if (addedStake > 0n) await checkAllowed(context, tx, wallets, round.playerId, addedStake);
  const { numAffectedRows } = await sql`
    update casino_rounds set step = ${round.step}, stake = ${round.stake}, view = ${json(view)}::jsonb, state = ${json(state)}::jsonb
    where id = ${round.id} and status = 'open' and step = ${before.step}`.execute(tx.db);
  if (!numAffectedRows) throw new AppError('ROUND_MOVED_ON');
  await postStake(context, wallets, round, addedStake);
  return round;
}
