import { gameIdOf, GAMES } from '@pavilion/contract/games';
import { REPORT_FIGURES, type REVENUE_GROUPINGS, type RevenueRow } from '@pavilion/contract/reports';
import { rowsOf } from '@pavilion/database';
import type { CsvColumns } from '@pavilion/http';
import type { WagerProduct } from '@pavilion/ports';
import { sql } from 'kysely';
import type { Book } from '../books';
import type { DayRange } from '../days';
import { columnsOf, figuresOf, groupBy } from '../figures';
import { type Current, sumsByItem } from '../totals/current';

type Grouping = (typeof REVENUE_GROUPINGS)[number];

/** A wager's `game` is a game or a sport, by its product. The two lists together come to the whole. */
const PRODUCTS: Record<WagerProduct, { name: string; playedOn: Grouping }> = {
  exchange: { name: 'Exchange', playedOn: 'sport' },
  bookmaker: { name: 'Bookmaker', playedOn: 'sport' },
  fancy: { name: 'Fancy', playedOn: 'sport' },
  sportsbook: { name: 'Sportsbook', playedOn: 'sport' },
  casino: { name: 'Casino', playedOn: 'game' },
  provider: { name: 'Providers’ games', playedOn: 'game' },
};

export const REVENUE_COLUMNS: CsvColumns<RevenueRow> = {
  Name: 'name',
  Currency: 'currency',
  Money: 'moneyMode',
  ...columnsOf(REPORT_FIGURES.revenue),
};

const sportName = (id: string): string =>
  id === 'mixed'
    ? 'Several sports in one bet'
    : id.charAt(0).toUpperCase() + id.slice(1).replace(/[_-]/g, ' ');

function ownGameName(id: string): string | undefined {
  const game = gameIdOf(id);
  if (!game) return undefined;
  const { name } = GAMES[game];
  return `${typeof name === 'string' ? name : name.en}${id === game ? '' : ' VIP'}`;
}

async function namerOf(
  { db, brandIds }: Current,
  by: Grouping,
  ids: readonly string[],
): Promise<(id: string) => string> {
  if (by === 'product') return (id) => PRODUCTS[id as WagerProduct].name;
  if (by === 'sport') return sportName;
  const outside = await rowsOf(
    db,
    sql<{ id: string; name: string }>`
      select game_id as id, name || ' (' || provider || ')' as name from casino_outside_games
      where brand_id = any(${brandIds}::text[]) and game_id = any(${ids}::text[])`,
  );
  const names = new Map(outside.map(({ id, name }) => [id, name]));
  return (id) => ownGameName(id) ?? names.get(id) ?? id;
}

export async function revenueBy(
  current: Current,
  { currency, moneyMode }: Book,
  range: DayRange,
  by: Grouping,
): Promise<RevenueRow[]> {
  const sums = (await sumsByItem(current, by === 'product' ? 'product' : 'game', range)).filter(
    ({ item }) => by === 'product' || PRODUCTS[item.split(':')[0] as WagerProduct].playedOn === by,
  );
  const groups = groupBy(sums, ({ item }) => item.slice(item.indexOf(':') + 1));
  const nameOf = await namerOf(current, by, [...groups.keys()]);
  return [...groups]
    .map(([id, parts]) => ({
      id,
      name: nameOf(id),
      currency,
      moneyMode,
      ...figuresOf(REPORT_FIGURES.revenue, parts),
    }))
    .sort((a, b) => b.revenue - a.revenue || a.id.localeCompare(b.id));
}
