import type { Bet, BetsPage, BetsQuery } from '@pavilion/contract/betting';
import type { Api } from '@pavilion/http';
import type { MarketReader, MarketStakes, MatchBoard } from '@pavilion/ports';
import { betsOf, marketsWithUnmatched } from './bets/bet-queries';
import { createMarketReader } from './board/market-reader';
import { createMatchBoard } from './board/match-board';
import type { BettingContext } from './context';
import { Exchange } from './exchange/exchange';
import { registerMarketRoutes } from './market-routes';
import { NewsDesk } from './news/news-desk';
import { registerPlayerRoutes } from './player-routes';
import { marketStakes } from './positions/market-stakes';
import { registerResultRoutes } from './results/result-routes';
import { registerStaffMarketRoutes } from './staff/market-routes';
import { registerStaffMatchRoutes } from './staff/match-routes';
import { startSweeps } from './sweeps';

const MAX_EXPORTED_BETS = 100_000;

export interface Betting {
  readonly board: MatchBoard;
  readonly reader: MarketReader;
  readonly stakes: MarketStakes;
  registerRoutes(api: Api): void;
  betsOf(playerId: number, query: BetsQuery): Promise<BetsPage>;
  /** A player's bets, newest first, for the download of their own data. */
  allBets(playerId: number): Promise<Bet[]>;
  /**
   * Cancels a player's unmatched orders, those in their bet delay included, and returns how many.
   * It locks markets, so call it after the exclusion or the block has committed, never inside it.
   */
  cancelUnmatched(playerId: number): Promise<number>;
  /** Finishes what an earlier run left half done, and starts the timed work. */
  start(): Promise<void>;
  /** Resolves once no command is waiting, and the notices that were being gathered are stored. */
  stop(): Promise<void>;
}

export function createBetting(context: BettingContext): Betting {
  const desk = new NewsDesk(context);
  const exchange = new Exchange(context, desk);
  const { platform } = context;
  const { db } = platform.database;
  return {
    board: createMatchBoard(context, exchange),
    reader: createMarketReader(platform),
    stakes: marketStakes,
    registerRoutes(api) {
      registerMarketRoutes(api, context);
      registerResultRoutes(api, db);
      registerPlayerRoutes(api, context, exchange);
      registerStaffMatchRoutes(api, context, exchange);
      registerStaffMarketRoutes(api, context, exchange);
    },
    betsOf: (playerId, query) => betsOf(db, playerId, query),
    allBets: async (playerId) => (await betsOf(db, playerId, { limit: MAX_EXPORTED_BETS })).items,
    async cancelUnmatched(playerId) {
      const marketIds = await marketsWithUnmatched(db, playerId);
      if (marketIds.length === 0) return 0;
      const forced = { kind: 'cancel_all', marketIds, playerId, isForced: true, idempotency: null } as const;
      return (await exchange.ask(forced)).cancelled;
    },
    start: () => startSweeps(context, exchange),
    stop: () => exchange.idle().then(() => desk.tellAll()),
  };
}
