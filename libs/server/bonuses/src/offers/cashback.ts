import { DAY_MS } from '@pavilion/contract';
import type { CashbackPeriod } from '@pavilion/contract/bonus';
import type { Db } from '@pavilion/database';
import { wagerTotals } from '@pavilion/ledger';
import { type Amount, negate, sum } from '@pavilion/money';
import type { Offer } from './offer';
import type { Standing } from './standing';

const A_MONDAY = Date.UTC(1970, 0, 5);

/** The last day, or Monday to Sunday, that has ended in UTC. A fixed period leaves no moment to pick. */
function lastPeriod(period: CashbackPeriod, now: Date): { from: number; until: number } {
  const length = period === 'week' ? 7 * DAY_MS : DAY_MS;
  const until = now.getTime() - ((now.getTime() - A_MONDAY) % length);
  return { from: until - length, until };
}

/**
 * The net loss of the last period that no other cashback has covered. On the exchange it is the commission
 * paid, so that two players gain nothing by losing to each other.
 */
export async function cashbackBasis(
  db: Db,
  { settings, createdAt }: Offer,
  period: CashbackPeriod,
  { now, player, claims }: Standing,
): Promise<{ basis: Amount; until: Date }> {
  const last = lastPeriod(period, now);
  const covered = claims
    .filter(({ terms }) => terms.product === settings.product)
    .map((claim) => claim.cashbackUntil?.getTime() ?? 0);
  const from = new Date(Math.max(last.from, new Date(settings.startsAt ?? createdAt).getTime(), ...covered));
  const until = new Date(last.until);
  const losses = (await wagerTotals(db, [player.id], { from, until }))
    .filter(
      ({ product }) => (product === 'casino' || product === 'provider') === (settings.product === 'casino'),
    )
    .map(({ product, commission, result }) => (product === 'exchange' ? commission : negate(result)));
  return { basis: sum(losses), until };
}
