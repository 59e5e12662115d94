import type { Db } from '@pavilion/database';
import { floatsOf } from '@pavilion/fairness';
import { AppError } from '@pavilion/runtime';
import type { CasinoContext, Seat } from '../context';
import { gameOf, limitsOf } from '../games/own-games';
import type { Turn } from '../games/rules';
import { finishRounds } from './close-rounds';
import { advanceRound, openRound } from './open-round';
import { findRounds, ownRound, type Round } from './round-row';
import { nextDraw, seedsOfRound } from './seeds';
import { checkLimits, readStake } from './stakes';

/** Refuses if a round drawn from the player's seeds is open: in one game, or in any. */
export async function refuseIfOpen(db: Db, playerId: number, gameId?: string): Promise<void> {
  const open = await findRounds(db, { playerId, gameId, state: 'open' });
  const found = open.find(({ sharedKey }) => sharedKey === null);
  if (!found) return;
  const { id, name, path } = gameOf(found.gameId);
  throw new AppError('ROUND_STILL_OPEN', { game: name, gameId: id, unlockAt: path });
}

async function finishIfOver(context: CasinoContext, seat: Seat, round: Round, turn: Turn): Promise<Round> {
  const [finished] = turn.outcome ? await finishRounds(context, seat, [{ ...turn.outcome, round }]) : [];
  return finished ?? round;
}

export async function play(
  context: CasinoContext,
  seat: Seat,
  bet: { gameId: string; stake: number; choice: unknown },
): Promise<Round> {
  const { tx, brand, playerId } = seat;
  const game = gameOf(bet.gameId);
  if (!('rules' in game)) throw new AppError('GAME_NOT_FOUND');
  const stake = readStake(bet.stake);
  const limits = limitsOf(game, brand);
  checkLimits(limits, stake);
  if (game.rules.act) await refuseIfOpen(tx.db, playerId, game.id);

  // A refusal from here on gives the nonce back, so none may depend on the result.
  const draw = await nextDraw(tx.db, context.platform, playerId);
  const turn = game.rules.start({ stake, limits, floats: floatsOf(draw.seeds) }, bet.choice);
  const round = await openRound(context, seat, { ...turn, gameId: game.id, stake, draw });
  return finishIfOver(context, seat, round, turn);
}

/** An open round can be finished even after its game was disabled. `admitStake` may refuse a move that stakes more. */
export async function act(
  context: CasinoContext,
  seat: Seat,
  move: { roundId: number; step: number; action: unknown },
  admitStake: () => void,
): Promise<Round> {
  const { tx, brand, playerId } = seat;
  const before = await ownRound(tx.db, playerId, move.roundId);
  if (before.status !== 'open' || before.step !== move.step) throw new AppError('ROUND_MOVED_ON');
  const game = gameOf(before.gameId);
  if (!('rules' in game && game.rules.act)) throw new AppError('ROUND_MOVE_REFUSED');

  const floats = floatsOf(await seedsOfRound(tx.db, context.platform, before.id));
  const table = { stake: before.stake, limits: limitsOf(game, brand), floats };
  const turn = game.rules.act(table, before.state, move.action);
  if (turn.addedStake) admitStake();
  return finishIfOver(context, seat, await advanceRound(context, seat, before, turn), turn);
}
