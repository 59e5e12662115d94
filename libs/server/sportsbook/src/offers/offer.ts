import type { MarketStatus } from '@pavilion/contract/matches';
import {
  type BookEvent,
  type BookMarket,
  type BookMarketName,
  type BookSelectionName,
  eventKeyOf,
  type SportsbookLegNames,
} from '@pavilion/contract/sportsbook';
import { betDelayOf, type FixedOdds } from '@pavilion/odds';
import { AppError } from '@pavilion/runtime';
import type { Claim, ScoreChance } from '../scores/claims';

export interface SelectionIds {
  readonly marketKey: string;
  readonly selectionId: number;
}

interface OfferedSelection extends BookSelectionName {
  readonly selectionId: number;
  readonly odds: FixedOdds | null;
  /** Of winning, with no margin. */
  readonly chance: number;
  /** In soccer. */
  readonly claim?: Claim;
}

export interface MarketState {
  readonly status: MarketStatus;
  readonly betDelayMs: number;
  readonly suspensions: number;
  readonly withdrawn: number;
}

export interface OfferedMarket extends BookMarketName, MarketState {
  readonly marketKey: string;
  readonly selections: readonly OfferedSelection[];
  /** It has no result of its own: the final score settles it. */
  readonly isByScore?: boolean;
}

/** What a soccer match's score markets are priced from. */
interface ScoreBook {
  /** The market of the match's result, whose state they share. */
  readonly anchor: OfferedMarket;
  readonly scores: readonly ScoreChance[];
  /** Otherwise the scores only stand for the three results. */
  readonly isWhole: boolean;
}

/** A match or a simulated event with its prices. Taking a bet is the same for both. */
export interface Offer {
  readonly eventKey: string;
  readonly name: string;
  readonly sport: string;
  readonly startsAt: Date;
  readonly markets: readonly OfferedMarket[];
  readonly book?: ScoreBook;
}

export const suspended = (market: OfferedMarket): OfferedMarket => ({
  ...market,
  status: 'suspended',
  selections: market.selections.map((selection) => ({ ...selection, odds: null })),
});

/** Of markets that one leg rides on. Counts only rise, so their sum moves whenever one does. */
export function jointState(first: MarketState, others: readonly MarketState[]): MarketState {
  const all = [first, ...others];
  return {
    status: all.find(({ status }) => status !== 'open')?.status ?? 'open',
    betDelayMs: betDelayOf(...all),
    suspensions: all.reduce((sum, { suspensions }) => sum + suspensions, 0),
    withdrawn: first.withdrawn,
  };
}

export const eventIn = (offers: readonly Offer[], eventKey: string): Offer | undefined =>
  offers.find((offer) => offer.eventKey === eventKey);

export const marketIn = (offers: readonly Offer[], marketKey: string): OfferedMarket | undefined =>
  eventIn(offers, eventKeyOf(marketKey))?.markets.find((market) => market.marketKey === marketKey);

/** A selection of an open market, or the refusal. */
export function findSelection(
  offers: readonly Offer[],
  { marketKey, selectionId }: SelectionIds,
): { market: OfferedMarket; selection: OfferedSelection; names: SportsbookLegNames } {
  const [offer, market] = [eventIn(offers, eventKeyOf(marketKey)), marketIn(offers, marketKey)];
  if (!offer || !market) throw new AppError('MARKET_CLOSED', { marketKey });
  const selection = market.selections.find((each) => each.selectionId === selectionId);
  // A score leaves the list once the match has ruled it out.
  if (!selection)
    throw new AppError(market.type === 'correct_score' ? 'NO_QUOTE' : 'UNKNOWN_SELECTION', { marketKey });
  if (market.status !== 'open') throw new AppError('MARKET_SUSPENDED', { marketKey });
  const names = {
    event: offer.name,
    sport: offer.sport,
    market: { name: market.name, type: market.type, params: market.params },
    selection: { name: selection.name, role: selection.role, either: selection.either },
  };
  return { market, selection, names };
}

const toBookMarket = ({
  suspensions,
  withdrawn,
  isByScore,
  selections,
  ...market
}: OfferedMarket): BookMarket => ({
  ...market,
  selections: selections.map(({ odds, chance, claim, ...selection }) => ({
    ...selection,
    odds: odds && odds / 100,
  })),
});

export const toBookEvent = ({ eventKey, name, startsAt, markets, book }: Offer): BookEvent => ({
  eventKey,
  name,
  startsAt: startsAt.toISOString(),
  markets: markets.map(toBookMarket),
  ...(book?.isWhole && { hasBuilder: true }),
});
