import type { Db } from '@pavilion/database';
import { AppError } from '@pavilion/runtime';
import { type Expression, type RawBuilder, sql } from 'kysely';
import type { Context } from '../context';
import { type NewEvent, recordEvent } from '../events';
import { tablesOf } from '../tables';

/** Whether a row of `player_breaks` is another account's, and binds this player through their number. */
export const isInherited = (
  playerId: Expression<number>,
  phone: Expression<string | null>,
): RawBuilder<boolean> => sql`
  (player_breaks.phone = ${phone} and player_id <> ${playerId} and not exists (
    select from lifted_exclusions lifted where lifted.player_id = ${playerId} and break_id = player_breaks.id))`;

/** The exclusions that the player has inherited, the last to end first. */
export const inheritedBy = (
  { players, clock }: Context,
  db: Db,
  playerId: number,
): Promise<{ id: number; until: Date }[]> =>
  tablesOf(db)
    .selectFrom([players.selectByIds(db, [playerId]).as('p'), 'player_breaks'])
    .select(['player_breaks.id', 'until'])
    .where(({ ref, or, and }) =>
      or([isInherited(ref('p.id'), ref('p.phone')), and({ player_id: playerId, is_inherited: true })]),
    )
    .where('until', '>', clock.date())
    .orderBy('until', 'desc')
    .$narrowType<{ until: Date }>()
    .execute();

/** Frees one account from the exclusions that it has inherited so far. Its own stay, and a later one binds it again. */
export function liftInherited(
  context: Context,
  playerId: number,
  staff: NonNullable<NewEvent['staff']>,
): Promise<void> {
  const { database, ledger, clock } = context;
  return database.transaction((tx) =>
    ledger.withWallets(tx, { playerIds: [playerId] }, async () => {
      const inherited = await inheritedBy(context, tx.db, playerId);
      const until = inherited[0]?.until;
      if (!until) throw new AppError('NO_INHERITED_EXCLUSION');
      const lifted = inherited.map(({ id }) => ({ player_id: playerId, break_id: id }));
      await tablesOf(tx.db).insertInto('lifted_exclusions').values(lifted).execute();
      // A copy binds as the account's own would, so it is ended.
      await tablesOf(tx.db)
        .updateTable('player_breaks')
        .set({ until: clock.date() })
        .where((row) => row.and({ player_id: playerId, is_inherited: true }))
        .execute();
      await recordEvent(tx.db, { playerId, action: 'exclusion_lifted', until, staff }, clock.date());
    }),
  );
}
