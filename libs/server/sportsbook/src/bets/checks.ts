import { eventKeyOf, type OddsAcceptance } from '@pavilion/contract/sportsbook';
import { type Db, rowsOf, unnest } from '@pavilion/database';
import { type Amount, amount, amountToNumber, CENT } from '@pavilion/money';
import { acceptsOdds, fixedReturn } from '@pavilion/odds';
import type { Pool } from '@pavilion/push';
import { AppError } from '@pavilion/runtime';
import { sql } from 'kysely';
import type { BookTerms } from '../context';
import type { Offer, OfferedMarket } from '../offers/offer';
import type { AskedLeg, PricedLeg } from './bet';

export const marketIn = (offers: readonly Offer[], marketKey: string): OfferedMarket | undefined =>
  offers.flatMap(({ markets }) => markets).find((market) => market.marketKey === marketKey);

/** The leg at the price of this moment, or the refusal. */
export function priceLeg(offers: readonly Offer[], leg: AskedLeg): PricedLeg & { betDelayMs: number } {
  const { marketKey, selectionId } = leg;
  const offer = offers.find(({ eventKey }) => eventKey === eventKeyOf(marketKey));
  const market = marketIn(offers, marketKey);
  if (!offer || !market) throw new AppError('MARKET_CLOSED', { marketKey });
  const selection = market.selections.find((each) => each.selectionId === selectionId);
  if (!selection) throw new AppError('UNKNOWN_SELECTION', { marketKey });
  if (market.status !== 'open') throw new AppError('MARKET_SUSPENDED', { marketKey });
  if (selection.odds === null) throw new AppError('NO_QUOTE', { marketKey });
  const { name, type, params, suspensions, withdrawn, betDelayMs } = market;
  const names = {
    event: offer.name,
    sport: offer.sport,
    market: { name, type, params },
    selection: { name: selection.name, role: selection.role },
  };
  return { ...leg, odds: selection.odds, names, suspensions, withdrawn, betDelayMs };
}

export function checkOdds(legs: readonly PricedLeg[], accept: OddsAcceptance): void {
  if (legs.every(({ seenOdds, odds }) => acceptsOdds(accept, seenOdds, odds))) return;
  const moved = legs.filter(({ seenOdds, odds }) => seenOdds !== odds);
  const prices = moved.map((leg) => [`${leg.marketKey}/${leg.selectionId}`, leg.odds / 100] as const);
  throw new AppError('ODDS_CHANGED', Object.fromEntries(prices));
}

interface Wager {
  /** Left out for a bet that is not stored yet. */
  readonly id?: number;
  readonly pool: Pool;
  readonly stake: Amount;
  readonly legs: readonly PricedLeg[];
}

/** An accumulator's whole profit counts against each of its selections. Their markets must be locked. */
export async function checkHouseLimits(
  db: Db,
  { maxPayout, maxLiability }: BookTerms,
  { id = 0, pool, stake, legs }: Wager,
): Promise<void> {
  const returns = fixedReturn(stake, legs);
  if (returns > maxPayout) throw new AppError('PAYOUT_TOO_HIGH', { max: amountToNumber(maxPayout) });
  const selections = unnest(legs, {
    market_key: ['text', (leg) => leg.marketKey],
    selection_id: ['bigint', (leg) => leg.selectionId],
  });
  const [heaviest] = await rowsOf(
    db,
    sql<{ liability: bigint }>`
      select sum(greatest(returns - stake, 0))::bigint as liability
      from ${selections} join sportsbook_legs using (market_key, selection_id) join sportsbook_bets on id = bet_id
      where settled_at is null and pool = ${pool} and id <> ${id}
      group by market_key, selection_id order by 1 desc limit 1`,
  );
  const room = maxLiability - (heaviest?.liability ?? 0n);
  if (returns - stake <= room) return;
  // The return was rounded down, so a cent more gives a stake that is sure to fit.
  const cents = room > 0n ? (stake * room) / (returns - stake + CENT) / CENT : 0n;
  throw new AppError('HOUSE_LIMIT_REACHED', { max: amountToNumber(amount(cents * CENT)) });
}
