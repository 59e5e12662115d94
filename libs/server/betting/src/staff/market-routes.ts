import { isDeepStrictEqual } from 'node:util';
import { bettingRoutes } from '@pavilion/contract/betting/schemas';
import type { Market } from '@pavilion/contract/matches';
import type { Api } from '@pavilion/http';
import { patiently } from '@pavilion/ledger';
import { AppError } from '@pavilion/runtime';
import type { BettingContext } from '../context';
import type { MarketSteer } from '../exchange/commands';
import type { Exchange } from '../exchange/exchange';
import type { MarketRow } from '../markets/market-row';
import { readMarkets, withIds } from '../markets/market-store';
import { toMarket } from '../markets/market-view';
import { closeMarkets } from '../settlement/close-markets';
import { payOut, resettle } from '../settlement/pay-out';
import { countOf, tablesOf } from '../tables';
import { houseLiabilities, STAFF_POOL } from './books';
import { readQuote, readResult } from './read-input';

export function registerStaffMarketRoutes(api: Api, context: BettingContext, exchange: Exchange): void {
  const { database } = context.platform;

  async function findMarket(marketId: number): Promise<MarketRow> {
    const [market] = await readMarkets(database.db, withIds([marketId]));
    if (!market) throw new AppError('MARKET_NOT_FOUND');
    return market;
  }

  const showMarket = async (marketId: number): Promise<Market> =>
    toMarket(await findMarket(marketId), STAFF_POOL);

  async function steer(
    marketId: number,
    changeOf: (market: MarketRow) => Partial<MarketSteer>,
  ): Promise<Market> {
    const market = await findMarket(marketId);
    if (market.result) throw new AppError('MARKET_CLOSED');
    await exchange.submit({
      kind: 'steer',
      gameId: market.gameId,
      lease: null,
      markets: [{ marketId, ...changeOf(market) }],
    });
    return showMarket(marketId);
  }

  api.route(bettingRoutes.setMarketStatus, ({ params, body: { status } }) =>
    steer(params.id, () => ({ status })),
  );

  api.route(bettingRoutes.quoteMarket, ({ params, body }) =>
    steer(params.id, (market) => ({ offer: readQuote(market, body) })),
  );

  api.route(bettingRoutes.settleMarket, async ({ params: { id }, body }) => {
    const market = await findMarket(id);
    const result = readResult(market, body);
    if (!market.result)
      await patiently(database, (tx) =>
        closeMarkets(context, tx, market.gameId, (row) => (row.id === id ? result : null)),
      );
    const closed = await findMarket(id);
    if (!isDeepStrictEqual(closed.result, result)) throw new AppError('MARKET_ALREADY_SETTLED');
    exchange.forget(id);
    await payOut(context, id);
    return toMarket(closed, STAFF_POOL);
  });

  api.route(bettingRoutes.resettleMarket, async ({ params: { id }, body }) => {
    await resettle(context, id, readResult(await findMarket(id), body), body.seen);
    return showMarket(id);
  });

  api.route(bettingRoutes.houseLiability, () => houseLiabilities(context));

  api.route(bettingRoutes.countWaitingResults, () =>
    tablesOf(database.db)
      .selectFrom('markets')
      .select(countOf().as('count'))
      .where('review', 'is not', null)
      .executeTakeFirstOrThrow(),
  );
}
