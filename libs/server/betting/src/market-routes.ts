import type { BrandDefinition } from '@pavilion/contract';
import { bettingRoutes } from '@pavilion/contract/betting/schemas';
import { type Api, tokenFrom } from '@pavilion/http';
import { type Pool, poolOf } from '@pavilion/push';
import { AppError } from '@pavilion/runtime';
import type { BettingContext } from './context';
import { createDepthReader } from './markets/depth';
import { settingsFor } from './markets/limits';
import {
  competitionsOf,
  currentMatches,
  findExchangeMarket,
  findOfferedMatch,
  matchesById,
} from './markets/match-queries';
import { bookPoolOf } from './markets/pools';
import { historyOf } from './markets/price-history';

interface Viewer {
  readonly brand: BrandDefinition;
  readonly request: { readonly headers: { readonly authorization?: string } };
}

/** What anyone may read. */
export function registerMarketRoutes(api: Api, { platform, authenticate }: BettingContext): void {
  const { clock } = platform;
  const { db } = platform.database;
  const depthOf = createDepthReader(db);

  /** A guest's token shows the guests' books. Any other, or none, shows those of registered players. */
  async function poolSeenBy({ brand, request }: Viewer): Promise<Pool> {
    const token = tokenFrom(request.headers.authorization);
    return bookPoolOf(brand, token ? await authenticate(token, brand.id) : null);
  }

  api.route(bettingRoutes.matches, async (viewer) =>
    currentMatches(db, await poolSeenBy(viewer), clock.now(), viewer.query),
  );

  api.route(bettingRoutes.match, async (viewer) => {
    const [match] = await matchesById(db, await poolSeenBy(viewer), clock.now(), [viewer.params.gameId]);
    if (!match) throw new AppError('MATCH_NOT_FOUND');
    return match;
  });

  api.route(bettingRoutes.competitions, ({ brand }) => competitionsOf(db, poolOf(brand)));

  api.route(bettingRoutes.marketDepth, async (viewer) => {
    const pool = await poolSeenBy(viewer);
    return depthOf(await findExchangeMarket(db, pool, viewer.params.marketId), pool);
  });

  api.route(bettingRoutes.priceHistory, async (viewer) => {
    const pool = await poolSeenBy(viewer);
    return historyOf(db, await findExchangeMarket(db, pool, viewer.params.marketId), pool, clock.now());
  });

  api.route(bettingRoutes.matchSettings, async ({ brand, query: { gameId } }) => {
    const match = await findOfferedMatch(db, poolOf(brand), gameId);
    return settingsFor(brand, gameId, match.limits);
  });
}
