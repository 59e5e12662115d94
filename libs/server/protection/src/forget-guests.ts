import { anyOf, type Transaction } from '@pavilion/database';
import { tablesOf } from './tables';

const TABLES = ['player_limits', 'player_breaks', 'protection_choices', 'sittings', 'review_checks'] as const;

/** A guest has no number, so their breaks bind nobody else. The history of events is append-only, and stays. */
export async function forgetGuests({ db }: Transaction, playerIds: readonly number[]): Promise<void> {
  for (const table of TABLES)
    await tablesOf(db).deleteFrom(table).where('player_id', '=', anyOf(playerIds)).execute();
}
