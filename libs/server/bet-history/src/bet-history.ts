import type { BrandDefinition } from '@pavilion/contract';
import type { HistoryFilter } from '@pavilion/contract/bet-history';
import { betHistoryRoutes } from '@pavilion/contract/bet-history/schemas';
import type { Api } from '@pavilion/http';
import type { BetSource, Platform } from '@pavilion/ports';
import { AppError } from '@pavilion/runtime';
import { historyCsv } from './history-csv';
import { mergedPage, type Sources } from './merged-page';
import { profitAndLossOf } from './profit';

const BET_EXPORTS_PER_PLAYER = { max: 10, windowMs: 10 * 60_000 };

const FEATURES = ['sports-exchange', 'sportsbook'] as const;

/** By the feature that a brand needs for it. */
type SourcesByFeature = Record<(typeof FEATURES)[number], BetSource>;

/** A player's bets of every sports product: one list, its file and one profit chart. It has no tables. */
export function createBetHistory(
  platform: Platform,
  sources: SourcesByFeature,
): { registerRoutes(api: Api): void } {
  const { db } = platform.database;

  function sourcesFor({ features }: BrandDefinition, { kind }: HistoryFilter): Sources {
    if (!FEATURES.some((feature) => features.includes(feature))) throw new AppError('FEATURE_DISABLED');
    return FEATURES.map((feature) => {
      const source = sources[feature];
      return features.includes(feature) && (!kind || source.kinds.includes(kind)) ? source : null;
    });
  }

  return {
    registerRoutes(api) {
      api.route(
        betHistoryRoutes.betHistory,
        ({ brand, player: { playerId }, query: { cursor, limit, ...filter } }) =>
          mergedPage(db, sourcesFor(brand, filter), { ...filter, playerId }, { cursor, limit }),
      );

      api.route(betHistoryRoutes.betHistoryCsv, async ({ brand, player: { playerId }, query }) => {
        const { timeZone, decimal, ...filter } = query;
        const asked = sourcesFor(brand, filter);
        await platform.rateLimiter.hit(`bet-export:${playerId}`, BET_EXPORTS_PER_PLAYER);
        return historyCsv((page) => mergedPage(db, asked, { ...filter, playerId }, page), {
          timeZone,
          decimal,
        });
      });

      api.route(betHistoryRoutes.profitAndLoss, ({ brand, player: { playerId }, query }) =>
        profitAndLossOf(db, sourcesFor(brand, query), { ...query, playerId }),
      );
    },
  };
}
