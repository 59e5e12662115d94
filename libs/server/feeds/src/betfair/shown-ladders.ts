import { PRICE_DEPTH, type PriceLevel } from '@pavilion/contract/matches';
import { amount, amountToNumber, CENT, MINOR_PER_UNIT } from '@pavilion/money';
import {
  crossOffers,
  MAX_PRICE,
  mergeOffers,
  MIN_PRICE,
  type Offer,
  oppositeSide,
  priceToOdds,
  type Side,
} from '@pavilion/odds';
import type { RunnerBook } from './runner-book';

/** Offers smaller than £1 are left behind by programs, and say little of the price. */
const LEAST_SIZE = MINOR_PER_UNIT;
const MOST_POUNDS = 1e9;

export type Ladder = Record<Side, PriceLevel[]>;

function* offersIn(levels: readonly PriceLevel[] = []): Generator<Offer> {
  for (const level of levels) {
    const price = Math.round(level.price * 100);
    const size = amount(BigInt(Math.round(Math.min(level.size, MOST_POUNDS) * 100)) * CENT);
    if (price >= MIN_PRICE && price <= MAX_PRICE) yield { price, size };
  }
}

function* worthShowing(offers: Iterable<Offer>): Generator<Offer> {
  for (const offer of offers) if (offer.size >= LEAST_SIZE) yield offer;
}

/**
 * Each runner's best prices as Betfair shows them: its own orders, and the virtual prices that the other runners' make.
 * Where the stream has no displayed ladder, the virtual prices are worked out here.
 */
export function shownLadders(books: readonly (RunnerBook | undefined)[], crossMatches: boolean): Ladder[] {
  const isDisplayed = books.some((book) => book?.hasDisplayedLadders);
  const ladders = books.map((book) => {
    const levels = (side: Side): PriceLevel[] | undefined =>
      isDisplayed ? book?.displayed(side) : book?.offers(side);
    return { back: levels('back'), lay: levels('lay') };
  });

  return ladders.map((own) => {
    const rivals = crossMatches && !isDisplayed ? ladders.filter((other) => other !== own) : [];
    const best = (side: Side): PriceLevel[] => {
      const legs = rivals.map((rival) => offersIn(rival[oppositeSide(side)]));
      const sources = [offersIn(own[side]), crossOffers(side, legs)].map(worthShowing);
      return mergeOffers(side, sources, PRICE_DEPTH).map(({ price, size }) => ({
        price: priceToOdds(price),
        size: amountToNumber(size),
      }));
    };
    return { back: best('back'), lay: best('lay') };
  });
}
