import { anyOf, type Transaction } from '@pavilion/database';
import { OPEN } from './rounds/round-row';
import { tablesOf } from './tables';

/** Rounds stay, since the audit checks the ledger against them, and so does the seed of one that was left open. */
export async function forgetGuests({ db }: Transaction, playerIds: readonly number[]): Promise<void> {
  for (const table of ['casino_favourites', 'casino_recent_games'] as const)
    await tablesOf(db).deleteFrom(table).where('player_id', '=', anyOf(playerIds)).execute();
  await tablesOf(db)
    .deleteFrom('casino_seeds')
    .where('player_id', '=', anyOf(playerIds))
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom('casino_rounds')
            .select('id')
            .whereRef('seed_id', '=', 'casino_seeds.id')
            .where('status', '=', OPEN),
        ),
      ),
    )
    .execute();
}
