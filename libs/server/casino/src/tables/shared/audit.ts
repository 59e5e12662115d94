import { rowsOf } from '@pavilion/database';
import type { ProductAuditor } from '@pavilion/ledger';
import { sql } from 'kysely';

/** A bet that is open after its round has ended would keep its stake for ever. */
export const auditSharedRounds: ProductAuditor = async (db) => {
  const stranded = await rowsOf(
    db,
    sql<{ id: bigint; shared_key: string }>`
      select id, shared_key from casino_rounds where status = 'open' and shared_key is not null
        and shared_key not in (select game_id || ':' || number from shared_rounds where phase <> 'over')
      order by id`,
  );
  return {
    holds: [],
    settling: [],
    problems: stranded.map((bet) => `casino round ${bet.id} is open, but ${bet.shared_key} is over`),
  };
};
