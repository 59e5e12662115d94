import type { BrandDefinition } from '@pavilion/contract';
import type { Db, Transaction } from '@pavilion/database';
import { floatsOf } from '@pavilion/fairness';
import type { LockedWallets } from '@pavilion/ledger';
import { AppError } from '@pavilion/runtime';
import { sql } from 'kysely';
import { limitsOf, type Outcome } from '../game';
import { type Round, selectRounds } from './round-row';
import type { Rounds, RoundsContext } from './rounds';
import { nextDraw, seedsOfRound } from './seeds';
import { checkLimits, readStake } from './stakes';

export interface PlayContext extends RoundsContext {
  readonly rounds: Rounds;
}

/** One player at the table, with their wallet locked. */
export interface Seat {
  readonly tx: Transaction;
  readonly wallets: LockedWallets;
  readonly brand: BrandDefinition;
  readonly playerId: number;
}

/** Refuses if a round drawn from the player's seeds is open: in one game, or in any. */
export async function refuseIfOpen(
  { gameOf }: RoundsContext,
  db: Db,
  playerId: number,
  gameId?: string,
): Promise<void> {
  const open = await selectRounds(
    db,
    sql`r.player_id = ${playerId} and status = 'open' and seed_id is not null`,
  );
  const found = open.find((round) => gameId === undefined || round.gameId === gameId);
  if (!found) return;
  const { id, name, path = `/casino/${id}` } = gameOf(found.gameId);
  throw new AppError('ROUND_STILL_OPEN', { game: name, gameId: id, unlockAt: path });
}

async function finishIfOver(
  { rounds }: PlayContext,
  { tx, wallets }: Seat,
  round: Round,
  outcome?: Outcome,
): Promise<Round> {
  const [finished] = outcome ? await rounds.finish(tx, wallets, [{ ...outcome, round }]) : [];
  return finished ?? round;
}

export async function play(
  context: PlayContext,
  seat: Seat,
  bet: { gameId: string; stake: number; choice: unknown },
): Promise<Round> {
  const { tx, wallets, brand, playerId } = seat;
  const game = context.gameOf(bet.gameId);
  if (!game.rules) throw new AppError('GAME_NOT_FOUND');
  const stake = readStake(bet.stake);
  const limits = limitsOf(game, brand);
  checkLimits(limits, stake);
  if (game.rules.act) await refuseIfOpen(context, tx.db, playerId, game.id);

  // A refusal from here on gives the nonce back, so none may depend on the result.
  const draw = await nextDraw(tx.db, context.platform, playerId);
  const { view, state, topPayout, outcome } = game.rules.start(
    { stake, limits, floats: floatsOf(draw.seeds) },
    bet.choice,
  );
  const round = await context.rounds.open(tx, wallets, {
    brand,
    playerId,
    gameId: game.id,
    stake,
    topPayout,
    view,
    state,
    draw,
  });
  return finishIfOver(context, seat, round, outcome);
}

/** An open round can be finished even after its game was disabled. `admitStake` may refuse a move that stakes more. */
export async function act(
  context: PlayContext,
  seat: Seat,
  move: { roundId: number; step: number; action: unknown },
  admitStake: () => void,
): Promise<Round> {
  const { tx, wallets, brand, playerId } = seat;
  const [before] = await selectRounds(tx.db, sql`r.id = ${move.roundId} and r.player_id = ${playerId}`);
  if (!before) throw new AppError('ROUND_NOT_FOUND');
  if (before.status !== 'open' || before.step !== move.step) throw new AppError('ROUND_MOVED_ON');
  const game = context.gameOf(before.gameId);
  if (!game.rules?.act) throw new AppError('ROUND_MOVE_REFUSED');

  const floats = floatsOf(await seedsOfRound(tx.db, context.platform, before.id));
  const turn = game.rules.act(
    { stake: before.stake, limits: limitsOf(game, brand), floats },
    before.state,
    move.action,
  );
  if (turn.addedStake) admitStake();
  return finishIfOver(context, seat, await context.rounds.advance(tx, wallets, before, turn), turn.outcome);
}
