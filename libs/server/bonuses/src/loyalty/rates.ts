import type { BrandDefinition } from '@pavilion/contract';
import { POINTS_PER_UNIT } from '@pavilion/contract/bonus';
import type { Db } from '@pavilion/database';
import type { SettledWager } from '@pavilion/ledger';
import { type Amount, amount, floorToCent } from '@pavilion/money';
import type { BrandDirectory } from '@pavilion/ports';
import { poolOf } from '@pavilion/push';
import { tablesOf } from '../tables';

export interface Rates {
  readonly rateBps: number;
  readonly exchangeRateBps: number;
}

/**
 * On the exchange the house earns only the winner's commission, while both sides earn points. At a quarter of the
 * lowest commission in their shared book, two players who trade with each other get back half of it at most.
 */
function exchangeCeiling(brands: BrandDirectory, brand: BrandDefinition): number {
  const sharing = brands.all().filter((other) => poolOf(other) === poolOf(brand));
  return Math.floor(Math.min(...sharing.map(({ commissionBps }) => commissionBps)) / 4);
}

/** A brand that has no rate, no bonuses, or is no longer served gives no points. */
export async function readRates(db: Db, brands: BrandDirectory): Promise<(brandId: string) => Rates> {
  const rows = await tablesOf(db).selectFrom('loyalty_rates').selectAll().execute();
  const rates = new Map<string, Rates>();
  for (const { brand_id, rate_bps: rateBps } of rows) {
    const brand = brands.get(brand_id);
    if (brand?.features.includes('bonus'))
      rates.set(brand_id, { rateBps, exchangeRateBps: Math.min(rateBps, exchangeCeiling(brands, brand)) });
  }
  return (brandId) => rates.get(brandId) ?? { rateBps: 0, exchangeRateBps: 0 };
}

/** To 0.01 of a point, rounded down. */
export function pointsFor(
  { product, qualifying }: Pick<SettledWager, 'product' | 'qualifying'>,
  rates: Rates,
): Amount {
  const bps = product === 'exchange' ? rates.exchangeRateBps : rates.rateBps;
  return floorToCent((qualifying * BigInt(bps * POINTS_PER_UNIT)) / 10_000n);
}

export const valueOfPoints = (points: Amount): Amount =>
  floorToCent(amount(points / BigInt(POINTS_PER_UNIT)));
