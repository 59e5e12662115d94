import type { MarketStatus } from '@pavilion/contract/matches';
import type { BookEvent, BookMarket, BookMarketName, BookSelectionName } from '@pavilion/contract/sportsbook';
import type { FixedOdds } from '@pavilion/odds';

interface OfferedSelection extends BookSelectionName {
  readonly selectionId: number;
  readonly odds: FixedOdds | null;
}

export interface OfferedMarket extends BookMarketName {
  readonly marketKey: string;
  readonly status: MarketStatus;
  readonly betDelayMs: number;
  readonly suspensions: number;
  readonly withdrawn: number;
  readonly selections: readonly OfferedSelection[];
}

/** A match or a simulated event with its prices. Taking a bet is the same for both. */
export interface Offer {
  readonly eventKey: string;
  readonly name: string;
  readonly sport: string;
  readonly startsAt: Date;
  readonly markets: readonly OfferedMarket[];
}

export const toBookMarket = ({
  suspensions,
  withdrawn,
  selections,
  ...market
}: OfferedMarket): BookMarket => ({
  ...market,
  selections: selections.map(({ odds, ...selection }) => ({ ...selection, odds: odds && odds / 100 })),
});

export const toBookEvent = ({ eventKey, name, startsAt, markets }: Offer): BookEvent => ({
  eventKey,
  name,
  startsAt: startsAt.toISOString(),
  markets: markets.map(toBookMarket),
});
