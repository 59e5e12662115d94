import type { BrandDefinition } from '@pavilion/contract';
import { type Login, type SignedIn, usernameProblem } from '@pavilion/contract/accounts';
import { isOwnBrowserMark, spendTry } from '@pavilion/http';
import { AppError } from '@pavilion/runtime';
import { hasTwoFactor, sha256, verifyPassword } from '@pavilion/vault';
import type { Client } from './client';
import type { Context } from './context';
import { FAILED_LOGINS } from './limits';
import { findPlayer, lockPlayer } from './players';
import { usernameKeyOf } from './rules';
import { openSession } from './sessions';
import { type Player, tablesOf } from './tables';
import { spendSecondFactor } from './two-factor';

async function isTrusted(
  { database }: Context,
  player: Player | undefined,
  { network }: Client,
): Promise<boolean> {
  const known = await tablesOf(database.db)
    .selectFrom('player_addresses')
    .select('network')
    // Asked for an unknown username too, so that both take as long.
    .where('player_id', '=', player?.id ?? 0)
    .where('network', '=', network)
    .executeTakeFirst();
  return known !== undefined;
}

export async function logIn(
  context: Context,
  brand: BrandDefinition,
  client: Client,
  login: Login,
): Promise<SignedIn> {
  const { database, rateLimiter } = context;
  const key = usernameKeyOf(login.username);
  if (key === '') throw new AppError('LOGIN_USERNAME_EMPTY');
  if (login.password === '') throw new AppError('PASSWORD_EMPTY');

  const player = usernameProblem(login.username)
    ? undefined
    : await findPlayer(database.db, brand.id, 'username_key', key);
  const refund = await spendTry(rateLimiter, FAILED_LOGINS, {
    // A reset changes the hash, and so starts the counts afresh.
    subject: sha256(`${brand.id}:${key}:${player?.password_hash}`),
    network: client.network,
    isOwnBrowser: isOwnBrowserMark(client.mark, player?.password_hash),
    isKnownNetwork: await isTrusted(context, player, client),
  });

  const isRight = await verifyPassword(player?.password_hash, login.password);
  if (!player || !isRight) throw new AppError('INVALID_CREDENTIALS');

  const session = await database.transaction(async (tx) => {
    // A reset or a block may have landed while the password was being checked.
    const current = await lockPlayer(tx, player.id);
    if (current.blocked_at || current.password_hash !== player.password_hash) {
      throw new AppError('INVALID_CREDENTIALS');
    }
    if (hasTwoFactor(current)) {
      if (login.code === '') return null;
      await spendSecondFactor(context, tx, current, login.code);
    }
    return openSession(context, tx, current, client);
  });
  await refund();
  if (!session) throw new AppError('TWO_FACTOR_REQUIRED');
  return session;
}
