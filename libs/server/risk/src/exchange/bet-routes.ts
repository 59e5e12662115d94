import { PREVIEW_BRAND_ID } from '@pavilion/contract';
import type { MarketBet } from '@pavilion/contract/risk';
import { riskRoutes } from '@pavilion/contract/risk/schemas';
import { mapPage, pageOf, rowsOf, within } from '@pavilion/database';
import { type Api, type CsvColumns, requireBrand, visibleBrands } from '@pavilion/http';
import { AppError } from '@pavilion/runtime';
import { sql } from 'kysely';
import type { Context } from '../context';
import { type BetRow, BETS, toMarketBet } from './bets';
import { counterpartiesOf } from './counterparties';
import { type Market, marketsById } from './fills';

const COLUMNS: CsvColumns<MarketBet> = {
  Bet: 'betId',
  Placed: { at: 'placedAt' },
  Player: 'username',
  'Player id': 'playerId',
  Brand: 'brandId',
  Selection: 'selectionName',
  Side: 'type',
  Odds: 'odds',
  Stake: 'stake',
  Matched: 'matchedStake',
};

const namesOf = ({
  marketId,
  gameId,
  matchName,
  marketName,
}: Market): Pick<Market, 'marketId' | 'gameId' | 'matchName' | 'marketName'> => ({
  marketId,
  gameId,
  matchName,
  marketName,
});

export function registerBetRoutes(api: Api, { database: { db } }: Context): void {
  async function findMarket(id: number): Promise<Market> {
    const market = (await marketsById(db, [id])).get(id);
    if (!market) throw new AppError('NOT_FOUND');
    return market;
  }

  api.list(riskRoutes.marketBets, COLUMNS, async ({ staff, params, query, period }) => {
    const brandIds = visibleBrands(staff, query.brandId);
    const market = await findMarket(params.id);
    const isVisible = brandIds
      ? sql`wallets.brand_id = any(${brandIds}::text[])`
      : sql`wallets.brand_id <> ${PREVIEW_BRAND_ID}`;
    // The fence keeps the planner on the market's index. It would otherwise walk every order, newest first.
    const bets = sql<BetRow>`${BETS} where market_id = ${params.id} and ${isVisible} and ${within('placed_at', period)} offset 0`;
    return {
      ...namesOf(market),
      ...mapPage(await pageOf(db, bets, 'id', query), (row) => toMarketBet(market, row)),
    };
  });

  api.route(riskRoutes.betCounterparties, async ({ staff, params }) => {
    const [row] = await rowsOf(db, sql<BetRow>`${BETS} where orders.id = ${params.id}`);
    if (!row) throw new AppError('NOT_FOUND');
    requireBrand(staff, row.brandId, row.playerId);
    const market = await findMarket(row.marketId);
    return {
      ...namesOf(market),
      ...toMarketBet(market, row),
      ...(await counterpartiesOf(db, staff, market, row)),
    };
  });
}
