import { anyOf, type Db, type Transaction } from '@pavilion/database';
import type { Exclusions, KnownPlayer } from '@pavilion/ports';
import type { Context } from '../context';
import { tablesOf } from '../tables';
import { queueCancellations } from './cancellations';
import { inheritedBy } from './inherited';

interface Exclusion {
  readonly id: number;
  readonly until: Date | null;
  readonly phone: string | null;
}

const markOfNumber = ({ vault }: Context, phone: string): string =>
  vault.fingerprint(phone, 'excluded number');

const exclusionsOf = ({ clock }: Context, db: Db, playerId: number): Promise<Exclusion[]> =>
  tablesOf(db)
    .selectFrom('player_breaks')
    .select(['id', 'until', 'phone'])
    .where((row) => row.and({ player_id: playerId, kind: 'exclusion' }))
    .where('until', '>', clock.date())
    .execute();

async function endOfMarked({ clock }: Context, db: Db, marks: readonly string[]): Promise<Date | undefined> {
  const longest = await tablesOf(db)
    .selectFrom('exclusion_marks')
    .innerJoin('player_breaks', 'player_breaks.id', 'break_id')
    .select('until')
    .where('mark', '=', anyOf(marks))
    .where('until', '>', clock.date())
    .orderBy('until', 'desc')
    .executeTakeFirst();
  return longest?.until ?? undefined;
}

async function addCopy({ db }: Transaction, playerId: number, until: Date): Promise<void> {
  await tablesOf(db)
    .insertInto('player_breaks')
    .values({ player_id: playerId, kind: 'exclusion', until, is_inherited: true })
    .execute();
}

/** Keeps an account bound by what it inherits through its number, once that link is gone. */
async function copyInherited(
  context: Context,
  tx: Transaction,
  playerId: number,
  among?: number[],
): Promise<void> {
  const longest = (await inheritedBy(context, tx.db, playerId)).find(({ id }) => among?.includes(id) ?? true);
  if (longest) await addCopy(tx, playerId, longest.until);
}

export const createExclusions = (context: Context): Exclusions => ({
  barsNumber: async (db, phone) =>
    (await endOfMarked(context, db, [markOfNumber(context, phone)])) !== undefined,
  async followNumber(tx, playerId, phone) {
    const own = (await exclusionsOf(context, tx.db, playerId)).filter((each) => each.phone !== null);
    await copyInherited(context, tx, playerId);
    for (const { until } of own)
      await tablesOf(tx.db)
        .insertInto('player_breaks')
        .values({ player_id: playerId, kind: 'exclusion', until, phone })
        .execute();
  },
  async bindByMarks(tx, playerId, marks) {
    const until = await endOfMarked(context, tx.db, marks);
    if (!until) return;
    await addCopy(tx, playerId, until);
    await queueCancellations(tx, [playerId]);
  },
});

/** Puts fingerprints in place of an excluded player's number and documents. */
export async function markExclusions(context: Context, tx: Transaction, player: KnownPlayer): Promise<void> {
  const { brands, players, others } = context;
  const exclusions = await exclusionsOf(context, tx.db, player.id);
  if (exclusions.length === 0) return;
  const numbers = [...new Set([player, ...exclusions].flatMap(({ phone }) => phone ?? []))];
  const [brandIds, breakIds] = [brands.all().map(({ id }) => id), exclusions.map(({ id }) => id)];
  for (const phone of numbers)
    for (const sharerId of await players.idsWithPhone(tx.db, brandIds, phone))
      if (sharerId !== player.id) await copyInherited(context, tx, sharerId, breakIds);

  const documents = await others().kyc.records.marksOf(tx.db, player.id);
  const marks = [...numbers.map((phone) => markOfNumber(context, phone)), ...documents];
  if (marks.length === 0) return;
  await tablesOf(tx.db)
    .insertInto('exclusion_marks')
    .values(marks.flatMap((mark) => breakIds.map((id) => ({ mark, break_id: id }))))
    .onConflict((known) => known.doNothing())
    .execute();
}

export async function forgetEndedMarks({ database, clock }: Context): Promise<void> {
  const db = tablesOf(database.db);
  const ended = db.selectFrom('player_breaks').select('id').where('until', '<=', clock.date());
  await db.deleteFrom('exclusion_marks').where('break_id', 'in', ended).execute();
}
