import { setTimeout as pause } from 'node:timers/promises';
import type { BetReceipt, BetsPage, CashOut } from '@pavilion/contract/betting';
import { cents, FANCY, type Market, type Order } from '../model';
import type { Player, World } from '../world';
import { type Action, ask, note, read } from './action';

const BET_DELAY_MS = 5000;
/** What two nodes' readings of one clock may differ by. */
const CLOCK_ERROR_MS = 250;

type Terms = Pick<Order, 'market' | 'type' | 'stakeCents'>;

const pickMarket = ({ markets }: World, { chance }: Player, isWanted: (market: Market) => boolean): Market =>
  chance.pick(markets.filter(isWanted));

function noteOrder(world: World, { journal }: Player, terms: Terms, receipt: BetReceipt): Order {
  const order = { ...terms, matchedCents: cents(receipt.matchedStake), ending: null };
  return note<Order>(world, journal.orders, receipt.betId, order);
}

async function place(world: World, player: Player, market: Market): Promise<[BetReceipt, Order] | null> {
  const [type, stakeCents] = [player.chance.pick(['back', 'lay'] as const), 100 + player.chance.below(2000)];
  const terms = { marketId: market.marketId, type, stake: stakeCents / 100 };
  const receipt = await (market.kind === 'fancy'
    ? ask<BetReceipt>(world, player, '/bet/fancy/odds', { ...terms, ...FANCY[type] })
    : ask<BetReceipt>(world, player, '/bet/match/odds', {
        ...terms,
        selectionId: market.selectionIds[0],
        odds: market.oddsHundredths / 100,
      }));
  if (!receipt) return null;
  if (market.isInPlay && receipt.status !== 'pending')
    world.problems.push(`In-play bet ${receipt.betId} was ${receipt.status} at once.`);
  return [receipt, noteOrder(world, player, { market, type, stakeCents }, receipt)];
}

const isPrePlayExchange = ({ kind, isInPlay }: Market): boolean => kind === 'match_odds' && !isInPlay;

export const bet: Action = async (world, player) => {
  const placed = await place(world, player, pickMarket(world, player, isPrePlayExchange));
  if (!placed) return 0;
  const [{ betId, unmatchedStake }, order] = placed;
  if (unmatchedStake === 0 || !player.chance.oneIn(4)) return 1;
  const cancelled = await ask<BetReceipt>(world, player, '/bet/cancel', { betId });
  if (!cancelled) return 1;
  Object.assign(order, { matchedCents: cents(cancelled.matchedStake), ending: 'cancelled' });
  return 2;
};

/** Now and then the player watches the bet, which must not match before its whole delay has passed. */
export const betInPlay: Action = async (world, player) => {
  const market = pickMarket(world, player, ({ kind, isInPlay }) => kind === 'match_odds' && isInPlay);
  const sentAt = performance.now();
  const placed = await place(world, player, market);
  if (!placed || !player.chance.oneIn(40)) return placed ? 1 : 0;
  await pause(player.chance.below(BET_DELAY_MS));
  const [{ betId }] = placed;
  const { items } = await read<BetsPage>(world, player, `/bets?marketId=${market.marketId}&limit=1`);
  const waitedMs = Math.round(performance.now() - sentAt);
  const isMatched = items.some((each) => each.betId === betId && each.matchedStake > 0);
  if (isMatched && waitedMs < BET_DELAY_MS - CLOCK_ERROR_MS)
    world.problems.push(`In-play bet ${betId} matched within ${waitedMs} ms.`);
  return 1;
};

export const betFancy: Action = async (world, player) => {
  const market = pickMarket(world, player, ({ kind }) => kind === 'fancy');
  return (await place(world, player, market)) ? 1 : 0;
};

/** A lower stake changes the order where it rests, and a higher one replaces it. */
export const change: Action = async (world, player) => {
  const { marketId } = pickMarket(world, player, isPrePlayExchange);
  const { items } = await read<BetsPage>(world, player, `/bets?marketId=${marketId}&limit=10`);
  const betId = items.find(({ unmatchedStake }) => unmatchedStake > 0)?.betId ?? 0;
  const order = player.journal.orders.get(betId);
  if (!order) return 0;
  const stakeCents = 100 + player.chance.below(2000);
  const receipt = await ask<BetReceipt>(world, player, '/bet/change', { betId, stake: stakeCents / 100 });
  if (!receipt) return 0;
  if (receipt.betId === betId) {
    order.matchedCents = cents(receipt.matchedStake);
    order.stakeCents = order.matchedCents + stakeCents;
  } else {
    order.ending = 'replaced';
    noteOrder(world, player, { ...order, stakeCents }, receipt);
  }
  return 1;
};

/** Every bet in a market is at one price, so a whole cash out levels it at zero. */
export const cashOut: Action = async (world, player) => {
  const market = pickMarket(world, player, ({ kind }) => kind === 'match_odds');
  const made = await ask<CashOut>(world, player, '/bet/cashout', { marketId: market.marketId, profit: 0 });
  if (made) note(world, player.journal.cashOuts, made.cashOutId, market);
  return made ? 1 : 0;
};
