import { type OddsAcceptance, selectionKeyOf } from '@pavilion/contract/sportsbook';
import { type Db, rowsOf, unnest } from '@pavilion/database';
import { type Amount, amount, amountToNumber, CENT, maxAmount, ZERO } from '@pavilion/money';
import { acceptsOdds, betCost, betReturn, type FixedBet, linesOf } from '@pavilion/odds';
import type { Pool } from '@pavilion/push';
import { AppError } from '@pavilion/runtime';
import { sql } from 'kysely';
import type { BookTerms } from '../context';
import { heaviestScore } from '../scores/liability';
import { LIABILITY } from '../tables';
import type { PricedLeg } from './bet';

export function checkOdds(legs: readonly PricedLeg[], accept: OddsAcceptance): void {
  if (legs.every(({ seenOdds, odds }) => acceptsOdds(accept, seenOdds, odds))) return;
  const moved = legs.filter(({ seenOdds, odds }) => seenOdds !== odds);
  throw new AppError(
    'ODDS_CHANGED',
    Object.fromEntries(moved.map((leg) => [selectionKeyOf(leg), leg.odds / 100])),
  );
}

interface Wager extends FixedBet<PricedLeg> {
  /** Left out for a bet that is not stored yet. */
  readonly id?: number;
  readonly pool: Pool;
  readonly unitStake: Amount;
}

async function heaviestSelection(db: Db, { id = 0, pool, legs }: Wager): Promise<Amount> {
  const selections = unnest(legs, {
    market_key: ['text', (leg) => leg.marketKey],
    selection_id: ['bigint', (leg) => leg.selectionId],
  });
  const [heaviest] = await rowsOf(
    db,
    sql<{ liability: Amount }>`
      select ${LIABILITY} as liability
      from ${selections} join sportsbook_legs using (market_key, selection_id) join sportsbook_bets on id = bet_id
      where settled_at is null and pool = ${pool} and id <> ${id}
      group by market_key, selection_id order by 1 desc limit 1`,
  );
  return heaviest?.liability ?? ZERO;
}

/**
 * A bet's whole profit counts against each of its selections and, in soccer, against each score on which one wins,
 * since many selections there are one bet under different names. Their markets must be locked.
 */
export async function checkHouseLimits(
  db: Db,
  { maxPayout, maxLiability }: BookTerms,
  wager: Wager,
): Promise<void> {
  const { unitStake } = wager;
  const returns = betReturn(unitStake, wager);
  if (returns > maxPayout) throw new AppError('PAYOUT_TOO_HIGH', { max: amountToNumber(maxPayout) });
  const room = maxLiability - maxAmount(await heaviestSelection(db, wager), await heaviestScore(db, wager));
  const profit = returns - betCost(unitStake, wager);
  if (profit <= room) return;
  // Each line's return was rounded down, so a cent more on each gives a stake that is sure to fit.
  const cents = room > 0n ? (unitStake * room) / (profit + CENT * BigInt(linesOf(wager).length)) / CENT : 0n;
  throw new AppError('HOUSE_LIMIT_REACHED', { max: amountToNumber(amount(cents * CENT)) });
}
