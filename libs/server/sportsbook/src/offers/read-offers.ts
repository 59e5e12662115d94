import { eventKeyOf, matchIdsIn } from '@pavilion/contract/sportsbook';
import type { Db, Transaction } from '@pavilion/database';
import type { Pool } from '@pavilion/push';
import type { Context } from '../context';
import { lockUndrawn } from '../virtual/draws';
import { openEventsAmong, virtualOffer } from '../virtual/schedule';
import { matchOffer } from './match-offer';
import type { Offer } from './offer';

async function matchOffers(
  { reader, terms }: Context,
  db: Db,
  pool: Pool,
  keys: readonly string[],
): Promise<Offer[]> {
  const gameIds = keys.flatMap((key) => matchIdsIn(key).gameId ?? []);
  if (gameIds.length === 0) return [];
  return (await reader().matches(db, pool, { gameIds })).map((match) => matchOffer(match, terms.margin));
}

export async function readOffers(
  context: Context,
  pool: Pool,
  eventKeys: readonly string[],
): Promise<Offer[]> {
  const { platform, terms } = context;
  const offers = [
    ...(await matchOffers(context, platform.database.db, pool, eventKeys)),
    ...openEventsAmong(eventKeys, platform.clock.now()).map((event) => virtualOffer(event, terms.margin)),
  ];
  return offers.filter(({ markets }) => markets.length > 0);
}

/** Locks the markets, then the draws, and gives the prices that stand until the transaction ends. Call it before any wallet is locked. */
export async function lockOffers(
  context: Context,
  tx: Transaction,
  pool: Pool,
  marketKeys: readonly string[],
): Promise<Offer[]> {
  const { platform, reader, terms } = context;
  const marketIds = marketKeys.flatMap((key) => matchIdsIn(key).marketId ?? []);
  if (marketIds.length > 0) await reader().lockForBet(tx, pool, marketIds);
  const eventKeys = marketKeys.map(eventKeyOf);
  const undrawn = await lockUndrawn(tx, openEventsAmong(eventKeys, platform.clock.now()));
  return [
    ...(await matchOffers(context, tx.db, pool, eventKeys)),
    ...undrawn.map((event) => virtualOffer(event, terms.margin)),
  ];
}
