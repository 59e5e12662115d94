import { MAX_LISTED_LIABILITIES } from '@pavilion/contract/betting';
import type { SportsbookLegNames } from '@pavilion/contract/sportsbook';
import { sportsbookRoutes } from '@pavilion/contract/sportsbook/schemas';
import { rowsOf } from '@pavilion/database';
import { type Api, requireBrand, visibleBrands } from '@pavilion/http';
import { type Amount, amountToNumber } from '@pavilion/money';
import { AppError } from '@pavilion/runtime';
import { sql } from 'kysely';
import { pageOfBets } from './bets/bet-store';
import type { Context } from './context';

interface Risk<Money> {
  currency: string;
  moneyMode: string;
  bets: number;
  staked: Money;
  liability: Money;
}

const RISK = sql`
  split_part(pool, '/', 1) as currency, split_part(pool, '/', 2) as "moneyMode", count(*)::int as bets,
  sum(stake)::bigint as staked, sum(greatest(returns - stake, 0))::bigint as liability`;

const inUnits = (risk: Risk<Amount>): Risk<number> => ({
  ...risk,
  staked: amountToNumber(risk.staked),
  liability: amountToNumber(risk.liability),
});

export function registerStaffRoutes(api: Api, { platform, terms }: Context): void {
  const { db } = platform.database;

  api.route(sportsbookRoutes.playerSportsbookBets, async ({ staff, params, query }) => {
    const [wallet] = await rowsOf(
      db,
      sql<{ brand_id: string }>`select brand_id from wallets where player_id = ${params.id}`,
    );
    if (!wallet) throw new AppError('NOT_FOUND');
    requireBrand(staff, wallet.brand_id, params.id);
    return pageOfBets(db, params.id, query);
  });

  api.route(sportsbookRoutes.sportsbookLiability, async ({ staff, query }) => {
    const brandIds = visibleBrands(staff, query.brandId);
    const isOpen = sql`settled_at is null and ${brandIds ? sql`brand_id = any(${brandIds}::text[])` : sql`true`}`;
    const totals = await rowsOf(
      db,
      sql<Risk<Amount>>`select ${RISK} from sportsbook_bets where ${isOpen} group by pool order by pool`,
    );
    const selections = await rowsOf(
      db,
      sql<Risk<Amount> & { marketKey: string; selectionId: bigint; names: SportsbookLegNames }>`
        select ${RISK}, market_key as "marketKey", selection_id as "selectionId", min(names::text)::jsonb as names
        from sportsbook_bets join sportsbook_legs on bet_id = id where ${isOpen} and result is null
        group by pool, market_key, selection_id order by liability desc, market_key, selection_id limit ${MAX_LISTED_LIABILITIES}`,
    );
    return {
      limit: amountToNumber(terms.maxLiability),
      totals: totals.map(inUnits),
      selections: selections.map(({ names, marketKey, selectionId, ...risk }) => ({
        ...inUnits(risk),
        ...names,
        marketKey,
        selectionId: Number(selectionId),
      })),
    };
  });
}
