import type { PlayerSession } from '@pavilion/http';
import { AppError } from '@pavilion/runtime';
import { hashPassword, verifyPassword } from '@pavilion/vault';
import type { Context } from './context';
import type { Counter } from './limits';
import { playerById } from './players';
import type { Player } from './tables';

// Keyboards differ in how they compose an accented letter.
export const hashOf = (password: string): Promise<string> => hashPassword(password.normalize());

export const isPasswordOf = (player: Player | undefined, password: string): Promise<boolean> =>
  verifyPassword(player?.password_hash, password.normalize());

/** Runs a sensitive change once the player has given their password again. Any refusal counts as a failed try. */
export async function withPassword<Result>(
  context: Context,
  session: PlayerSession,
  password: string,
  change: (player: Player) => Promise<Result>,
): Promise<Result> {
  if (session.isDemo) throw new AppError('DEMO_NOT_ALLOWED');
  if (password === '') throw new AppError('PASSWORD_EMPTY');
  const counter: Counter = ['failedProofsInSession', session.sessionId];
  await context.limits.spend(counter);
  const player = await playerById(context.database, session.playerId);
  if (!(await isPasswordOf(player, password))) throw new AppError('WRONG_PASSWORD');
  const result = await change(player);
  await context.limits.refund(counter);
  return result;
}
