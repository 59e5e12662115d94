import { PREVIEW_BRAND_ID } from '@pavilion/contract';
import type { PlayerSearch, StaffPlayerRow } from '@pavilion/contract/staff';
import {
  type Db,
  mapPage,
  type Page,
  pageOf,
  type PageRequest,
  type Period,
  within,
} from '@pavilion/database';
import { type Amount, amountToNumber } from '@pavilion/money';
import type { IdentityRecords } from '@pavilion/ports';
import { sql } from 'kysely';
import { matchesOf } from './matching';

export const ROW_COLUMNS = sql`
  players.id, players.brand_id as "brandId", players.username, name, phone, email, is_demo as "isDemo",
  blocked_at as "blockedAt", erased_at as "erasedAt", players.created_at as "createdAt", currency, cash,
  array(select tag from player_tags where player_id = players.id order by tag) as tags`;

export interface PlayerRow extends Omit<StaffPlayerRow, 'blockedAt' | 'erasedAt' | 'createdAt' | 'cash'> {
  blockedAt: Date | null;
  erasedAt: Date | null;
  createdAt: Date;
  cash: Amount;
}

export const playerRowFrom = (row: PlayerRow): StaffPlayerRow => ({
  ...row,
  blockedAt: row.blockedAt?.toISOString() ?? null,
  erasedAt: row.erasedAt?.toISOString() ?? null,
  createdAt: row.createdAt.toISOString(),
  cash: amountToNumber(row.cash),
});

const KINDS = {
  registered: sql`not is_demo`,
  blocked: sql`blocked_at is not null`,
  restricted: sql`restrictions is not null`,
  erased: sql`erased_at is not null`,
  demo: sql`is_demo`,
};

export async function searchPlayers(
  { db, identities }: { db: Db; identities: IdentityRecords },
  brandIds: readonly string[] | null,
  { search, kind, tag, ...page }: PlayerSearch & PageRequest,
  period: Period,
): Promise<Page<StaffPlayerRow>> {
  const conditions = [kind ? KINDS[kind] : sql`true`, sql`players.brand_id <> ${PREVIEW_BRAND_ID}`];
  conditions.push(within('players.created_at', period));
  if (brandIds) conditions.push(sql`players.brand_id in (${sql.join(brandIds)})`);
  if (tag) conditions.push(sql`players.id in (select player_id from player_tags where tag = ${tag})`);
  let foundBy = sql`null`;
  if (search) {
    const { shown, unseen } = matchesOf(search, identities);
    conditions.push(
      sql`players.id in (${sql.join([shown, ...unseen.map(([, found]) => found)], sql` union all `)})`,
    );
    const cases = unseen.map(([name, found]) => sql`when players.id in (${found}) then ${sql.lit(name)}`);
    foundBy = sql`case when players.id in (${shown}) then null ${sql.join(cases, sql` `)} end`;
  }
  const found = sql<PlayerRow>`
    select ${ROW_COLUMNS}, ${foundBy} as "foundBy"
    from players join wallets on player_id = players.id where ${sql.join(conditions, sql` and `)}`;
  return mapPage(await pageOf(db, found, 'id', page), playerRowFrom);
}
