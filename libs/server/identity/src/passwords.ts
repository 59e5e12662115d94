import { limitFailures, markOwnBrowser, type PlayerSession } from '@pavilion/http';
import { AppError } from '@pavilion/runtime';
import { verifyPassword } from '@pavilion/vault';
import type { FastifyReply } from 'fastify';
import { OWN_BROWSER_COOKIE } from './client';
import type { Context } from './context';
import { FAILED_PROOFS_IN_SESSION } from './limits';
import { playerById } from './players';
import type { Player } from './tables';

/** A session's wrong passwords and wrong codes share one count. */
export const asProof = <Result>(
  { rateLimiter }: Context,
  { sessionId }: PlayerSession,
  attempt: () => Promise<Result>,
): Promise<Result> => limitFailures(rateLimiter, `proofs:${sessionId}`, FAILED_PROOFS_IN_SESSION, attempt);

/** Runs a sensitive change once the player has given their password again. Any refusal counts as a failed try. */
export async function withPassword<Result>(
  context: Context,
  session: PlayerSession,
  password: string,
  change: (player: Player) => Promise<Result>,
): Promise<Result> {
  if (session.isDemo) throw new AppError('DEMO_NOT_ALLOWED');
  if (password === '') throw new AppError('PASSWORD_EMPTY');
  return asProof(context, session, async () => {
    const player = await playerById(context.database.db, session.playerId);
    if (!(await verifyPassword(player.password_hash, password))) throw new AppError('WRONG_PASSWORD');
    return change(player);
  });
}

/** For a browser that has just proved the account. Strangers' tries then cannot lock it out. */
export async function rememberBrowser(
  { database }: Context,
  reply: FastifyReply,
  playerId: number,
): Promise<void> {
  const { password_hash } = await playerById(database.db, playerId);
  if (password_hash) markOwnBrowser(reply, OWN_BROWSER_COOKIE, password_hash);
}
