import type { PlayerAccounts } from '@pavilion/ports';
import { hashPassword, verifyPassword } from '@pavilion/vault';
import { sql } from 'kysely';
import { setBlocked } from './blocking';
import type { Context } from './context';
import { createCorrections } from './corrections';
import { addPlayer, playerById, updatePlayer } from './players';
import { createRestrict } from './restrictions';
import { usernameKeyOf } from './rules';
import { endSessions } from './sessions';
import { tablesOf } from './tables';
import { resetTwoFactor } from './two-factor';

const THIS_MACHINE = { address: '127.0.0.1', network: '127.0.0.1', userAgent: '' };

export const createAccounts = (context: Context): PlayerAccounts => ({
  ...createCorrections(context),
  restrict: createRestrict(context),
  detailsOf: (db, playerId) =>
    tablesOf(db)
      .selectFrom('players as own')
      .select('email')
      .select(
        sql<string[]>`array(
          select detail from unnest(array[own.name, own.phone, own.email]) as detail where exists (
            select from players where id <> own.id and lower(detail) in (lower(name), phone, lower(email))))`.as(
          'shared',
        ),
      )
      .where('id', '=', playerId)
      .executeTakeFirstOrThrow(),
  setBlocked: (playerId, isBlocked, staffId) => setBlocked(context, playerId, isBlocked, staffId),
  resetTwoFactor: (tx, playerId) => resetTwoFactor(context, tx, playerId),
  async addAccount(tx, brand, { password, ...details }) {
    const secrets = {
      username_key: usernameKeyOf(details.username),
      password_hash: await hashPassword(password),
    };
    return (await addPlayer(context, tx, brand, THIS_MACHINE, { ...details, ...secrets, is_demo: false }))
      ?.id;
  },
  async closeAccount(tx, playerId) {
    const hash = await hashPassword(context.random.token());
    await updatePlayer(tx, playerId, { blocked_at: context.clock.date(), password_hash: hash });
    await endSessions(context, tx, { playerId });
  },
  hasPassword: async (playerId, password) =>
    verifyPassword((await playerById(context.database.db, playerId)).password_hash, password),
});
