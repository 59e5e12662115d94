import { type PLAYER_ORDERS, type PlayerRevenueRow, REPORT_FIGURES } from '@pavilion/contract/reports';
import { type Page, rowsOf } from '@pavilion/database';
import type { CsvColumns } from '@pavilion/http';
import { sql } from 'kysely';
import type { Book } from '../books';
import type { DayRange } from '../days';
import { columnsOf, figuresOf } from '../figures';
import { type Current, figuresIn, SUMS, type Sums } from '../totals/current';

const PAGE_SIZE = 50;

const ORDERS = {
  lost: sql`revenue desc`,
  won: sql`revenue`,
  staked: sql`turnover desc`,
  deposited: sql`deposits desc`,
};

export const PLAYER_COLUMNS: CsvColumns<PlayerRevenueRow> = {
  'Player id': 'playerId',
  Player: 'username',
  Brand: 'brandId',
  Currency: 'currency',
  Money: 'moneyMode',
  ...columnsOf(REPORT_FIGURES.players),
};

interface Ranking {
  readonly order: (typeof PLAYER_ORDERS)[number];
  /** How many players came before. */
  readonly cursor?: number;
  readonly limit?: number;
}

export async function revenueByPlayer(
  current: Current,
  { currency, moneyMode }: Book,
  range: DayRange,
  { order, cursor = 0, limit = PAGE_SIZE }: Ranking,
): Promise<Page<PlayerRevenueRow>> {
  const ranked = sql`order by ${ORDERS[order]}, "playerId"`;
  const rows = await rowsOf(
    current.db,
    sql<Sums & Pick<PlayerRevenueRow, 'brandId' | 'playerId' | 'username'>>`
      select *, (select username from players where id = "playerId") from (
        select brand_id as "brandId", item::int as "playerId", ${SUMS} from ${figuresIn(current, ['player'], range)}
        group by brand_id, item ${ranked} offset ${cursor} limit ${limit + 1}
      ) as page ${ranked}`,
  );
  return {
    items: rows.slice(0, limit).map(({ brandId, playerId, username, ...sums }) => ({
      brandId,
      playerId,
      username,
      currency,
      moneyMode,
      ...figuresOf(REPORT_FIGURES.players, [sums]),
    })),
    nextCursor: rows.length > limit ? String(cursor + limit) : null,
  };
}
