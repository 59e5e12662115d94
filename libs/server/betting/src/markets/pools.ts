import type { BrandDefinition } from '@pavilion/contract';
import type { MatchSource } from '@pavilion/contract/matches';
import type { Denomination } from '@pavilion/ledger';
import type { BrandDirectory } from '@pavilion/ports';
import { type Pool, poolOf } from '@pavilion/push';
import { type Condition, eb } from '../tables';

/** The pool whose books someone sees and bets in. Demo money is free, so guests have one of their own: `PLAY/play/guests`. */
export const bookPoolOf = (
  brand: Pick<BrandDefinition, 'currency' | 'moneyMode'>,
  viewer: { isDemo: boolean } | null,
): Pool => (viewer?.isDemo && brand.moneyMode === 'play' ? `${brand.currency}/play/guests` : poolOf(brand));

export function denominationOf(pool: Pool): Denomination {
  return { currency: pool.slice(0, pool.indexOf('/')), moneyMode: pool.endsWith('/real') ? 'real' : 'play' };
}

export const isForGuests = (pool: Pool): boolean => pool.endsWith('/guests');

/** A replay's result is public, and a simulated match's is fixed before its first bet. */
const PLAY_MONEY_ONLY: readonly MatchSource[] = ['replay', 'simulated'];

export const isOfferedTo = (pool: Pool, source: MatchSource): boolean =>
  !PLAY_MONEY_ONLY.includes(source) || denominationOf(pool).moneyMode === 'play';

/** The same, as a condition on `matches`. */
export const offeredTo = (pool: Pool): Condition =>
  isOfferedTo(pool, 'replay') ? eb.lit(true) : eb('source', 'not in', PLAY_MONEY_ONLY);

/** The pools whose players can bet on a match. */
export function poolsFor(brands: BrandDirectory, source: MatchSource): Pool[] {
  const pools = brands
    .inPlay()
    .filter(({ features }) => features.includes('sports-exchange'))
    .flatMap((brand) => [false, true].map((isDemo) => bookPoolOf(brand, { isDemo })));
  return [...new Set(pools)].filter((pool) => isOfferedTo(pool, source));
}
