import { DAY_MS, MINUTE_MS } from '@pavilion/contract';
import type { Db, Transaction } from '@pavilion/database';
import { walletsOf } from '@pavilion/ledger';
import type { KnownPlayer } from '@pavilion/ports';
import { sql } from 'kysely';
import type { Context } from '../context';
import { type ErasureRow, tablesOf } from '../tables';
import { redactionOf } from './redaction';

/** A request of the player's, or about them, that was under way has ended by then. */
const SECOND_PASS_MS = 5 * MINUTE_MS;
const RETRY_MS = DAY_MS;
const BATCH = 50;

export async function holdsRealMoney(db: Db, { id, isDemo }: KnownPlayer): Promise<boolean> {
  const [wallet] = await walletsOf(db, [id]);
  return !isDemo && wallet?.moneyMode === 'real';
}

/** Play money is owed to nobody, so it holds nothing up. */
export async function waitsFor({ others }: Context, db: Db, player: KnownPlayer): Promise<string[]> {
  if (player.isErased || !(await holdsRealMoney(db, player))) return [];
  const causes: string[] = [];
  for (const erasure of others().erasures)
    causes.push(...((await erasure.unfinished?.(db, player.id)) ?? []));
  return causes;
}

async function detailsOf(
  { others }: Context,
  db: Db,
  player: KnownPlayer,
): Promise<{ email: string | null; details: string[] }> {
  if (player.isErased) return { email: null, details: [] };
  const { email, shared } = await others().identity.accounts.detailsOf(db, player.id);
  const details = [player.username, player.phone ?? '', email ?? '', player.name];
  for (const erasure of others().erasures) details.push(...((await erasure.knownAs?.(db, player.id)) ?? []));
  // Elsewhere these may well mean the other player, whose records must stay whole.
  const isShared = (detail: string): boolean =>
    shared.some((each) => each.toLowerCase() === detail.toLowerCase());
  return { email, details: details.filter((detail) => !isShared(detail)) };
}

async function removeDetails(context: Context, tx: Transaction, player: KnownPlayer): Promise<void> {
  const { email, details } = await detailsOf(context, tx.db, player);
  const redaction = redactionOf(details);
  for (const erasure of context.others().erasures)
    await erasure.erase(tx, { ...player, email, ...redaction });
  await context.uploads.removeAllOf(tx, player.id);

  const [erasures, reason] = [tablesOf(tx.db).updateTable('erasures'), sql.ref('reason')];
  await erasures
    .set({ reason: redaction.redacted(reason) })
    .where(redaction.isNamedIn(reason))
    .execute();
  if (player.isErased) return;
  // The reason is the record of why, and is the one text about them that stays. A first name alone goes from it too.
  const words = redactionOf([
    player.name,
    ...player.name.split(' '),
    ...details.flatMap((each) => each.split(' ')),
  ]);
  await erasures
    .set({ reason: words.redacted(reason) })
    .where('player_id', '=', player.id)
    .execute();
}

/** Erases a player whose time has come, all or nothing. Null if their erasure was called off. */
export function tryErasure(context: Context, playerId: number): Promise<ErasureRow | null> {
  const { database, ledger, players, clock } = context;
  return database.transaction(async (tx) => {
    // Erasures rewrite one another's rows, so they take turns.
    await sql`select pg_advisory_xact_lock(hashtextextended('erasure', 0))`.execute(tx.db);
    await ledger.lockWallets(tx, { playerIds: [playerId] });
    const db = tablesOf(tx.db);
    const row = await db
      .selectFrom('erasures')
      .selectAll()
      .where('player_id', '=', playerId)
      .forUpdate()
      .executeTakeFirst();
    const player = (await players.byIds(tx.db, [playerId])).get(playerId);
    if (!row || !player) return null;
    if (row.due_at > clock.date() && !row.erased_at) return row;

    const save = (changes: Partial<Pick<ErasureRow, 'erased_at' | 'check_at'>>): Promise<ErasureRow> =>
      db
        .updateTable('erasures')
        .set(changes)
        .where('id', '=', row.id)
        .returningAll()
        .executeTakeFirstOrThrow();
    if ((await waitsFor(context, tx.db, player)).length > 0)
      return save({ check_at: new Date(clock.now() + RETRY_MS) });
    await removeDetails(context, tx, player);
    if (!row.erased_at)
      return save({ erased_at: clock.date(), check_at: new Date(clock.now() + SECOND_PASS_MS) });
    return row.check_at && row.check_at <= clock.date() ? save({ check_at: null }) : row;
  });
}

/** Any number of nodes may run it at once. */
export async function eraseDue(context: Context): Promise<void> {
  const { database, clock, log } = context;
  const due = await tablesOf(database.db)
    .selectFrom('erasures')
    .select('player_id')
    .where('check_at', '<=', clock.date())
    .orderBy('check_at')
    .limit(BATCH)
    .execute();
  for (const { player_id: playerId } of due)
    await tryErasure(context, playerId).catch((error: unknown) =>
      log.error({ err: error, playerId }, 'a player could not be erased yet'),
    );
}
