import { markOwnBrowser } from '@pavilion/http';
import type { FastifyReply } from 'fastify';
import { OWN_BROWSER_COOKIE } from './client';
import type { Context } from './context';
import { playerById } from './players';

/** For a browser that has just proved the account. Strangers' tries then cannot lock it out. */
export async function rememberBrowser(
  { database }: Context,
  reply: FastifyReply,
  playerId: number,
): Promise<void> {
  const { password_hash } = await playerById(database.db, playerId);
  if (password_hash) markOwnBrowser(reply, OWN_BROWSER_COOKIE, password_hash);
}
