import { randomUUID } from 'node:crypto';
import { SIGN_IN_LINK_DAYS } from '@pavilion/contract/risk';
import { limitFailures, markOwnBrowser, type PlayerSession, setPrivateCookie } from '@pavilion/http';
import { AppError } from '@pavilion/runtime';
import { verifyPassword } from '@pavilion/vault';
import type { FastifyReply } from 'fastify';
import { clientOf, OWN_BROWSER_COOKIE } from './client';
import type { Context } from './context';
import { FAILED_PROOFS_IN_SESSION } from './limits';
import { playerById } from './players';
import type { Player } from './tables';

const DEVICE_COOKIE = 'device';
const DEVICE_LIFE_SECONDS = SIGN_IN_LINK_DAYS * 86_400;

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

/** For a browser that has just proved the account. Strangers' tries then cannot lock it out, and risk can tell its accounts. */
export async function rememberBrowser(
  { database, noteSignIn }: Context,
  reply: FastifyReply,
  playerId: number,
): Promise<void> {
  const { password_hash } = await playerById(database.db, playerId);
  if (password_hash) markOwnBrowser(reply, OWN_BROWSER_COOKIE, password_hash);
  const known = reply.request.cookies[DEVICE_COOKIE] ?? '';
  const device = /^[\da-f-]{36}$/.test(known) ? known : randomUUID();
  setPrivateCookie(reply, DEVICE_COOKIE, device, DEVICE_LIFE_SECONDS);
  await noteSignIn(playerId, { device, network: clientOf(reply.request).network });
}
