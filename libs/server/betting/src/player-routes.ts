import type { BrandDefinition } from '@pavilion/contract';
import type { BetReceipt } from '@pavilion/contract/betting';
import { bettingRoutes } from '@pavilion/contract/betting/schemas';
import type { Api, IdempotentRequest, PlayerSession } from '@pavilion/http';
import { amountFromWire } from '@pavilion/money';
import { AppError } from '@pavilion/runtime';
import { betsOf, marketOfBet, marketsWithUnmatched } from './bets/bet-queries';
import { quoteCashOut } from './bets/cash-out-quote';
import { positionsOf } from './bets/position-queries';
import type { BettingContext } from './context';
import { readCashOuts, toCashOut } from './exchange/cash-out-store';
import type { PlaceCommand, Staker } from './exchange/commands';
import type { Exchange } from './exchange/exchange';
import { findOfferedMarket } from './markets/match-queries';
import { bookPoolOf } from './markets/pools';
import { readFancyOffer, readPrice, readRate, readStake } from './markets/read-quote';
import { eb } from './tables';

/** Bets, and apart from them cancels, for one player: far beyond a person, and enough for a trading program. */
const ORDER_LIMIT = { max: 2000, windowMs: 10_000 };
/** A cash out locks everyone who has an order in the market, so it has a limit of its own. */
const CASH_OUT_LIMIT = { max: 50, windowMs: 10_000 };

interface Caller {
  brand: BrandDefinition;
  player: PlayerSession;
  idempotency: IdempotentRequest | null;
}

export function registerPlayerRoutes(
  api: Api,
  { platform, ledger, houseLiabilityCap }: BettingContext,
  exchange: Exchange,
): void {
  const { rateLimiter } = platform;
  const { db } = platform.database;

  async function stakerOf({ brand, player, idempotency }: Caller, marketId: number): Promise<Staker> {
    const { playerId } = player;
    await rateLimiter.hit(`orders:${playerId}`, ORDER_LIMIT);
    return { marketId, playerId, brandId: brand.id, pool: bookPoolOf(brand, player), idempotency };
  }

  type Wanted = Omit<PlaceCommand, keyof Staker | 'kind'>;

  const place = (staker: Staker, wanted: Wanted): Promise<BetReceipt> =>
    exchange.ask(Object.assign(staker, wanted, { kind: 'place' } as const));

  api.route(bettingRoutes.placeBet, async (caller) => {
    const { marketId, selectionId, type: side, odds, stake, keep } = caller.body;
    return place(await stakerOf(caller, marketId), {
      marketKind: 'match_odds',
      selectionId,
      keep,
      side,
      price: readPrice(odds),
      stake: readStake(stake, caller.brand),
    });
  });

  api.route(bettingRoutes.placeBookmakerBet, async (caller) => {
    const { marketId, selectionId, type: side, rate, stake } = caller.body;
    return place(await stakerOf(caller, marketId), {
      marketKind: 'bookmaker',
      selectionId,
      side,
      price: readRate(rate),
      stake: readStake(stake, caller.brand),
    });
  });

  api.route(bettingRoutes.placeFancyBet, async ({ body, ...caller }) => {
    const staker = await stakerOf(caller, body.marketId);
    const { line, rate } = readFancyOffer(body);
    return place(staker, {
      marketKind: 'fancy',
      line,
      side: body.type,
      price: rate,
      stake: readStake(body.stake, caller.brand),
    });
  });

  api.route(bettingRoutes.changeBet, async ({ body, ...caller }) => {
    const { betId, odds, stake, keep, unmatchedStake } = body;
    const staker = await stakerOf(caller, await marketOfBet(db, caller.player.playerId, betId));
    const changes = {
      price: odds === undefined ? undefined : readPrice(odds),
      stake: stake === undefined ? undefined : readStake(stake, caller.brand),
      keep,
      seen: unmatchedStake === undefined ? undefined : amountFromWire(unmatchedStake),
    };
    return exchange.ask({ kind: 'change', betId, ...staker, ...changes });
  });

  api.route(bettingRoutes.cancelBet, async ({ body: { betId }, player: { playerId }, idempotency }) => {
    await rateLimiter.hit(`cancels:${playerId}`, ORDER_LIMIT);
    const marketId = await marketOfBet(db, playerId, betId);
    return exchange.ask({ kind: 'cancel', marketId, betId, playerId, idempotency });
  });

  api.route(bettingRoutes.cancelAllBets, async ({ body, player: { playerId }, idempotency }) => {
    await rateLimiter.hit(`cancels:${playerId}`, ORDER_LIMIT);
    const marketIds = await marketsWithUnmatched(db, playerId, body);
    return exchange.ask({
      kind: 'cancel_all',
      marketIds,
      selectionId: body.selectionId,
      playerId,
      idempotency,
    });
  });

  api.route(bettingRoutes.cashOutMarket, async ({ body, ...caller }) => {
    await rateLimiter.hit(`cash-outs:${caller.player.playerId}`, CASH_OUT_LIMIT);
    const staker = await stakerOf(caller, body.marketId);
    const [profit, minProfit] = [amountFromWire(body.profit), amountFromWire(body.minProfit ?? body.profit)];
    return exchange.ask({ kind: 'cash_out', percent: body.percent, profit, minProfit, ...staker });
  });

  api.route(bettingRoutes.cashOutQuote, ({ brand, player, params, query }) => {
    const owner = { playerId: player.playerId, pool: bookPoolOf(brand, player) };
    return platform.database.snapshot(async (snapshot) => {
      const market = await findOfferedMarket(snapshot, owner.pool, params.marketId);
      return quoteCashOut(snapshot, market, owner, { ...query, usualCap: houseLiabilityCap });
    });
  });

  api.route(bettingRoutes.marketCashOut, async ({ player, params }) => {
    const isTheirs = eb.and({ id: BigInt(params.cashOutId), player_id: player.playerId });
    const [cashOut] = await readCashOuts(db, isTheirs);
    if (!cashOut) throw new AppError('BET_NOT_FOUND');
    return toCashOut(cashOut);
  });

  api.route(bettingRoutes.bets, ({ player, query }) => betsOf(db, player.playerId, query));

  api.route(bettingRoutes.positions, ({ player, query }) => positionsOf(db, player.playerId, query.gameId));

  api.route(bettingRoutes.exposure, async ({ player }) => ({
    exposureAmount: (await ledger.walletState(player.playerId)).exposureAmount,
  }));
}
