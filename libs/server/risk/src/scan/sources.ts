import { DAY_MS } from '@pavilion/contract';
import { type Db, rowsOf } from '@pavilion/database';
import { type RawBuilder, sql } from 'kysely';
import { type Context, windowStart } from '../context';
import { FILLS } from '../exchange/fills';
import { keyCheckOf } from '../links/marks';
import { tablesOf } from '../tables';
import { type Approvals, unreadApprovals } from './approvals';
import { after, type Cursor, hasUnread } from './cursor';
import { readProgress } from './progress';

type Touch<More = object> = RawBuilder<{ id: number | bigint; playerId: number | null } & More>;

/** What the other services write anyway, so that a bet or a payment does no work for the sake of alerts. */
export const SOURCES = {
  players: sql`select id, case when not is_demo then id end as "playerId" from players` as Touch,
  identityChecks: sql`select id, player_id as "playerId" from kyc_requests` as Touch,
  savedAccounts: sql`select id, player_id as "playerId" from saved_details` as Touch,
  // Staff may have corrected a player's details.
  staffActions: sql`select id, player_id as "playerId" from staff_log_outcomes` as Touch,
  withdrawals:
    sql`select id, case when kind = 'withdrawal' then player_id end as "playerId" from payment_requests` as Touch,
  marks:
    sql`select id, case when sign <> 'file' then player_id end as "playerId" from account_marks` as Touch,
  wagers: sql`
    select id, case when product in ('exchange', 'bookmaker', 'sportsbook') then player_id end as "playerId", product, reference
    from settled_wagers` as Touch<{ product: string; reference: string }>,
  fills: FILLS,
};
export type SourceName = keyof typeof SOURCES;

const NAMES = Object.keys(SOURCES) as SourceName[];

export interface Progress {
  readonly keyCheck: string;
  readonly cursors: Record<SourceName, Cursor>;
  readonly approvals: Approvals;
}

/** Every account is read for its links, however old. Bets and payments are read from the window's start. */
async function firstProgress(context: Context, db: Db): Promise<Progress> {
  const since = windowStart(context);
  const [before] = await rowsOf(
    db,
    sql<Partial<Record<SourceName, number | bigint | null>>>`select
      (select max(id) from fills where filled_at < ${since}) as fills,
      (select max(id) from settled_wagers where settled_at < ${since}) as wagers,
      (select max(id) from payment_requests where created_at < ${since}) as withdrawals,
      (select max(id) from staff_log where at < ${since}) as "staffActions"`,
  );
  const cursors = Object.fromEntries(NAMES.map((name) => [name, after(Number(before?.[name] ?? 0))]));
  const approvals = { since: context.clock.now() - DAY_MS, seen: [] };
  return { keyCheck: keyCheckOf(context), cursors: cursors as Progress['cursors'], approvals };
}

/** Fingerprints under an abandoned key match no new ones, so every account is then read again. */
export async function progressUnderLock(context: Context, db: Db): Promise<Progress> {
  const progress = (await readProgress<Progress>(db, 'changes')) ?? (await firstProgress(context, db));
  const keyCheck = keyCheckOf(context);
  if (progress.keyCheck === keyCheck) return progress;
  await tablesOf(db).deleteFrom('account_marks').execute();
  return { ...progress, keyCheck, cursors: { ...progress.cursors, players: after(0) } };
}

type Due = Record<SourceName | 'approvals', boolean>;

/** One read of a few indexes. */
export async function dueIn(db: Db, { cursors, approvals }: Progress): Promise<Due> {
  const checks = NAMES.map((name) => sql`${hasUnread(SOURCES[name], cursors[name])} as ${sql.id(name)}`);
  const approved = sql`(select true from (${unreadApprovals(approvals, 1)}) as first) is not null`;
  const [due] = await rowsOf(db, sql<Due>`select ${sql.join(checks)}, ${approved} as approvals`);
  return due as Due;
}

/** It takes no lock, so that an idle server writes nothing. */
export async function isBehind(context: Context): Promise<boolean> {
  const { db } = context.database;
  const progress = await readProgress<Progress>(db, 'changes');
  return progress?.keyCheck !== keyCheckOf(context) || Object.values(await dueIn(db, progress)).some(Boolean);
}
