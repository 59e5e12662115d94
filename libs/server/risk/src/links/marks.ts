import { type Db, fieldsOf, rowsOf, unnest } from '@pavilion/database';
import type { NoteSignIn } from '@pavilion/ports';
import { sql } from 'kysely';
import type { Context } from '../context';
import { tablesOf, type Tables } from '../tables';
import { mailboxOf } from './mailbox';

/** Anything shorter is a stand-in, such as "N/A". */
const SHORTEST_DETAIL = 5;
const MAX_SIGN_IN_MARKS = 50;
/** This machine, a private network or a proxy: every player may seem to come from there. */
const NOT_PUBLIC = /^(unknown|127\.|10\.|192\.168\.|172\.(1[6-9]|2\d|3[01])\.|0:0:0:0:|f[c-e][\da-f]{2}:)/;

export const IS_FROM_SIGN_IN = sql<boolean>`sign in ('device', 'network')`;

export interface Detail {
  readonly playerId: number;
  readonly sign: Tables['account_marks']['sign'];
  readonly value: string;
  readonly sourceId?: number | null;
  readonly seenAt?: Date;
}

export const fingerprintOf = ({ vault }: Context, { sign, value }: Pick<Detail, 'sign' | 'value'>): string =>
  vault.fingerprint(value, `risk ${sign}`);

/** It changes when every fingerprint does. */
export const keyCheckOf = ({ vault }: Context): string => vault.fingerprint('', 'risk key');

const isTelling = ({ sign, value }: Detail): boolean =>
  value.length >= SHORTEST_DETAIL && !(sign === 'network' && NOT_PUBLIC.test(value));

/** Says whether any was new. A mark stays when its detail is changed or removed, since the link was real. */
export async function storeMarks(context: Context, db: Db, details: readonly Detail[]): Promise<boolean> {
  const marks = details.filter(isTelling).map((detail) => ({
    seenAt: context.clock.date(),
    ...detail,
    fingerprint: fingerprintOf(context, detail),
  }));
  if (marks.length === 0) return false;
  const given = unnest(
    marks,
    fieldsOf({ int: ['playerId', 'sourceId'], text: ['sign', 'fingerprint'], timestamptz: ['seenAt'] }),
  );
  // A conflict would use up an id, which the scan would then wait for.
  const added = await rowsOf(
    db,
    sql`
      insert into account_marks (player_id, fingerprint, sign, source_id, seen_at)
      select distinct on (player_id, fingerprint) player_id, fingerprint, sign, source_id, seen_at from ${given}
      where not exists (select from account_marks as known where (known.player_id, known.fingerprint) = (given.player_id, given.fingerprint))
      order by player_id, fingerprint, source_id on conflict do nothing returning id`,
  );
  return added.length > 0;
}

interface Account {
  readonly playerId: number;
  readonly email: string | null;
  readonly phone: string | null;
}

/** Reads all that these players have told us. Every brand's sample player is the same made-up person, and is left out. */
export async function storeMarksOf(
  context: Context,
  db: Db,
  changedIds: readonly number[],
): Promise<boolean> {
  if (changedIds.length === 0) return false;
  const accounts = await rowsOf(
    db,
    sql<Account>`
      select id as "playerId", email, phone from players
      where id = any(${changedIds}::int[]) and not is_demo and erased_at is null and id not in (select player_id from sample_players)`,
  );
  const playerIds = accounts.map(({ playerId }) => playerId);
  const { kyc, cashier } = context.others();
  const networks = await rowsOf(
    db,
    sql<Detail>`
      select player_id as "playerId", 'network' as sign, network as value, last_login_at as "seenAt"
      from player_addresses where player_id = any(${playerIds}::int[])`,
  );
  return storeMarks(context, db, [
    ...networks,
    ...accounts.flatMap(({ playerId, email, phone }): Detail[] => [
      { playerId, sign: 'mailbox', value: email ? mailboxOf(email) : '' },
      { playerId, sign: 'phone', value: phone ?? '' },
    ]),
    ...(await kyc.identityMarks(db, playerIds)).flatMap(({ playerId, requestId, ...said }) =>
      (['document', 'nameAndBirth', 'nameAndAddress', 'address'] as const).map((sign) => ({
        playerId,
        sign,
        value: said[sign],
        sourceId: requestId,
      })),
    ),
    ...(await cashier.payoutAccounts(db, playerIds)).map(({ playerId, account, withdrawalId }): Detail => ({
      playerId,
      sign: 'payout',
      value: account,
      sourceId: withdrawalId,
    })),
  ]);
}

export const createNoteSignIn =
  (context: Context): NoteSignIn =>
  async (playerId, from) => {
    const { database, clock, log } = context;
    const tables = tablesOf(database.db);
    const details = (['device', 'network'] as const).map((sign) => ({ playerId, sign, value: from[sign] }));
    const own = tables
      .selectFrom('account_marks')
      .select('id')
      .where('player_id', '=', playerId)
      .where(IS_FROM_SIGN_IN);
    try {
      const fingerprints = details.map((detail) => fingerprintOf(context, detail));
      await tables
        .updateTable('account_marks')
        .set({ seen_at: clock.date() })
        .where('id', 'in', own.where('fingerprint', 'in', fingerprints))
        .execute();
      if (await storeMarks(context, database.db, details))
        await tables
          .deleteFrom('account_marks')
          .where('id', 'in', own.orderBy('seen_at', 'desc').offset(MAX_SIGN_IN_MARKS))
          .execute();
    } catch (error) {
      // The player is signed in already, and must get their token.
      log.error({ err: error, playerId }, 'a sign-in could not be noted for linked accounts');
    }
  };
