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
import { type RawBuilder, sql } from 'kysely';

/** An index is built on this expression, so a change needs a migration. */
export const PLAYER_WORDS = `to_tsvector('simple', translate(username || ' ' || name || ' ' || coalesce(email, ''), '@._-+/:<>&', '          '))`;

const MIN_PHONE_DIGITS = 4;

export const ROW_COLUMNS = sql`
  players.id, players.brand_id as "brandId", players.username, name, phone, email, is_demo as "isDemo",
  blocked_at as "blockedAt", players.created_at as "createdAt", currency, cash`;

export interface PlayerRow extends Omit<StaffPlayerRow, 'blockedAt' | 'createdAt' | 'cash'> {
  blockedAt: Date | null;
  createdAt: Date;
  cash: Amount;
}

export const playerRowFrom = (row: PlayerRow): StaffPlayerRow => ({
  ...row,
  blockedAt: row.blockedAt?.toISOString() ?? null,
  createdAt: row.createdAt.toISOString(),
  cash: amountToNumber(row.cash),
});

const KINDS = { registered: sql`not is_demo`, blocked: sql`blocked_at is not null`, demo: sql`is_demo` };

function matching(typed: string): RawBuilder<unknown> {
  const search = typed.normalize('NFKC');
  const ways = [sql`false`];
  const words = search.match(/[\p{L}\p{M}\p{N}]+/gu);
  const prefixes = words?.map((word) => `${word}:*`).join(' & ');
  if (prefixes) ways.push(sql`${sql.raw(PLAYER_WORDS)} @@ to_tsquery('simple', ${prefixes})`);
  if (/^#?\d{1,9}$/.test(search)) ways.push(sql`players.id = ${Number(search.replace('#', ''))}`);
  // By its end, so that a number is found with or without its country code and trunk zero.
  const digits = /^[\d\s+().-]+$/.test(search)
    ? search.replace('(0)', '').replace(/\D/g, '').replace(/^0+/, '')
    : '';
  if (digits.length >= MIN_PHONE_DIGITS)
    ways.push(sql`reverse(phone) like ${`${[...digits].reverse().join('')}%`}`);
  return sql`(${sql.join(ways, sql` or `)})`;
}

export async function searchPlayers(
  db: Db,
  brandIds: readonly string[] | null,
  { search, kind, ...page }: PlayerSearch & PageRequest,
  period: Period,
): Promise<Page<StaffPlayerRow>> {
  const conditions = [kind ? KINDS[kind] : sql`true`, sql`players.brand_id <> ${PREVIEW_BRAND_ID}`];
  conditions.push(within('players.created_at', period));
  if (brandIds) conditions.push(sql`players.brand_id in (${sql.join(brandIds)})`);
  if (search) conditions.push(matching(search));
  const found = sql<PlayerRow>`
    select ${ROW_COLUMNS} from players join wallets on player_id = players.id where ${sql.join(conditions, sql` and `)}`;
  return mapPage(await pageOf(db, found, 'id', page), playerRowFrom);
}
