import { type BookMatch, eventKeyOf, type SportsbookBet } from '@pavilion/contract/sportsbook';
import { sportsbookRoutes } from '@pavilion/contract/sportsbook/schemas';
import { everyPage, type Transaction } from '@pavilion/database';
import type { Api } from '@pavilion/http';
import { amountToNumber } from '@pavilion/money';
import type { MatchStakes } from '@pavilion/ports';
import { type Pool, poolOf, type Visitors } from '@pavilion/push';
import { pageOfBets } from './bets/bet-store';
import { matchStakes } from './bets/match-stakes';
import { placeSlip } from './bets/place';
import { cashOutQuotes } from './cash-out/quotes';
import { requestCashOut } from './cash-out/request';
import { serveChannels } from './channels';
import type { Context } from './context';
import { listedMatches } from './offers/match-offer';
import { toBookEvent } from './offers/offer';
import { readOffers } from './offers/read-offers';
import { priceBuilder, toBuilderQuote } from './scores/builder';
import { registerScoreRoutes } from './scores/final-scores';
import { registerStaffRoutes } from './staff-routes';
import { createSweeper } from './sweeper';
import { createChannels } from './virtual/channel';
import { retireDraws } from './virtual/secrets';

export interface Sportsbook {
  readonly stakes: MatchStakes;
  personalData: { sportsbookBets(playerId: number): Promise<SportsbookBet[]> };
  registerRoutes(api: Api): void;
  serveChannels(visitors: Visitors): void;
  retireSecrets(tx: Transaction): Promise<void>;
  start(): Promise<void>;
}

export function createSportsbook(context: Context): Sportsbook {
  const { platform, reader, terms } = context;
  const { db } = platform.database;
  const sweeper = createSweeper(context);
  const channelOf = createChannels(context);
  const listsBeingRead = new Map<Pool, Promise<BookMatch[]>>();

  /** Those who ask at once share one read. */
  function matchesOf(pool: Pool): Promise<BookMatch[]> {
    const list =
      listsBeingRead.get(pool) ??
      reader()
        .matches(db, pool)
        .then((matches) => listedMatches(matches, terms.margin))
        .finally(() => listsBeingRead.delete(pool));
    listsBeingRead.set(pool, list);
    return list;
  }

  async function sportsbookBets(playerId: number): Promise<SportsbookBet[]> {
    const bets: SportsbookBet[] = [];
    for await (const items of everyPage((page) => pageOfBets(db, playerId, page))) bets.push(...items);
    return bets;
  }

  return {
    stakes: matchStakes,
    personalData: { sportsbookBets },
    serveChannels: (visitors) => serveChannels(visitors, context, { matchesOf, channelOf }),
    retireSecrets: (tx) => retireDraws(platform, tx),
    start: () => sweeper.start(),
    registerRoutes(api) {
      api.route(sportsbookRoutes.sportsbookMatches, async ({ brand }) =>
        (await matchesOf(poolOf(brand))).map((match) => ({ ...match, markets: match.markets.slice(0, 1) })),
      );
      api.route(sportsbookRoutes.sportsbookOffers, async ({ brand, query }) => ({
        events: (await readOffers(context, poolOf(brand), query.events.split(','))).map(toBookEvent),
        maxPayout: amountToNumber(terms.maxPayout),
      }));
      api.route(sportsbookRoutes.sportsbookBuilder, async ({ brand, query }) => {
        const parts = query.parts.split(',').map((part) => {
          const [marketKey = '', selectionId] = part.split('/');
          return { marketKey, selectionId: Number(selectionId) };
        });
        const offers = await readOffers(
          context,
          poolOf(brand),
          parts.map(({ marketKey }) => eventKeyOf(marketKey)),
        );
        return toBuilderQuote(priceBuilder(offers, parts, terms.margin));
      });
      api.route(sportsbookRoutes.virtualChannel, ({ params }) => channelOf(params.game));
      api.route(sportsbookRoutes.sportsbookBets, ({ player, query }) =>
        pageOfBets(db, player.playerId, query),
      );
      api.route(sportsbookRoutes.placeSportsbookBets, async ({ brand, player, idempotency, body }) => {
        const { playerId } = player;
        const placed = await placeSlip(context, { brand, playerId, idempotency, slip: body });
        sweeper.expect(placed.bets.map(({ delayMs }) => delayMs));
        return placed;
      });
      api.route(sportsbookRoutes.sportsbookCashOutQuotes, async ({ player }) => ({
        quotes: await cashOutQuotes(context, player.playerId),
      }));
      api.route(
        sportsbookRoutes.cashOutSportsbookBet,
        async ({ player: { playerId }, idempotency, body }) => {
          const cashOut = await requestCashOut(context, { ...body, playerId, idempotency });
          sweeper.expect([cashOut.delayMs]);
          return cashOut;
        },
      );
      registerStaffRoutes(api, context);
      registerScoreRoutes(api, context);
    },
  };
}
