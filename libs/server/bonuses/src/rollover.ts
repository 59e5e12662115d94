import { BONUS_GAMES, type BonusGame, type BonusTerms } from '@pavilion/contract/bonus';
import { countsAs, gameIdOf } from '@pavilion/contract/games';
import type { SettledWager } from '@pavilion/ledger';
import { type Amount, amountFromWire, ceilToCent, CENT, floorToCent, minAmount, ZERO } from '@pavilion/money';

/** Undefined for a game that we no longer have. */
function gameOf({ product, game }: Pick<SettledWager, 'product' | 'game'>): BonusGame | undefined {
  if (product !== 'casino') return product;
  const id = gameIdOf(game);
  return id && countsAs(id);
}

/** What a wager adds to a rollover. Minimum odds do not apply to a game that has no one price. */
export function countedStake(
  terms: BonusTerms,
  wager: Pick<SettledWager, 'product' | 'game' | 'qualifying' | 'oddsHundredths'>,
): Amount {
  const { product, minOdds, maxStake, weights } = terms;
  const game = gameOf(wager);
  const games: readonly BonusGame[] = BONUS_GAMES[product];
  const isTooShort =
    minOdds !== null &&
    wager.oddsHundredths !== null &&
    wager.oddsHundredths * CENT < amountFromWire(minOdds);
  if (!game || !games.includes(game) || isTooShort) return ZERO;
  const stake = maxStake === null ? wager.qualifying : minAmount(wager.qualifying, amountFromWire(maxStake));
  return floorToCent((stake * BigInt(weights[game] ?? 100)) / 100n);
}

interface Schedule {
  readonly amount: Amount;
  readonly rollover: Amount;
  readonly terms: Pick<BonusTerms, 'parts'>;
}

/** What must have counted, in all, to release this many parts. */
export const stakeForParts = ({ rollover, terms }: Schedule, parts: number): Amount =>
  ceilToCent((rollover * BigInt(parts)) / BigInt(terms.parts));

/** What this many parts pay, in all. */
export const amountOfParts = (schedule: Schedule, parts: number): Amount =>
  floorToCent((schedule.amount * BigInt(parts)) / BigInt(schedule.terms.parts));

export function partsEarned(claim: Schedule & { readonly counted: Amount }): number {
  let parts = claim.terms.parts;
  while (parts > 0 && claim.counted < stakeForParts(claim, parts)) parts -= 1;
  return parts;
}
