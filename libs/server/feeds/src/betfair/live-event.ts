import type { MatchListing } from '@pavilion/ports';
import { liveMatch } from '../live-match';
import { type FeedMatch, SUSPENDED } from '../port';
import type { BetfairStream } from './betfair-stream';
import { type PoundRates, type Reading, readMarket, sceneOf } from './market-reading';
import { BETFAIR_CREDIT, type OfferedMarket } from './offered-market';

/** All that a restart needs, since the stream may no longer have the event. */
export interface EventMemo extends Pick<MatchListing, 'key' | 'sportId' | 'name' | 'competition'> {
  startsAt: number;
  /** Match odds first. The source adds to it as Betfair opens more. */
  markets: OfferedMarket[];
}

const GONE = 'It left the Betfair stream without a result, perhaps while we were not connected.';

export function liveEvent(
  memo: EventMemo,
  latest: () => { stream?: BetfairStream; rates: PoundRates },
): FeedMatch {
  const { markets, startsAt, ...details } = memo;
  const listing = {
    ...details,
    startsAt: new Date(startsAt),
    source: 'live' as const,
    credit: BETFAIR_CREDIT,
  };
  const suspensions = new Map<string, number>();
  let isInPlay = false;

  return liveMatch({ listing, memo }, (now) => {
    const { stream, rates } = latest();
    const readings = markets.map((offered, index): Reading => {
      const { key } = offered.listing;
      const market = stream?.cache.markets.get(key);
      if (!stream || !market)
        return stream?.isCurrent ? { key, unclear: GONE } : { listing: offered.listing, state: SUSPENDED };
      isInPlay ||= market.definition?.inPlay ?? false;
      if (index === 0) listing.startsAt = new Date(market.definition?.marketTime ?? startsAt);
      const wasSuspended = market.suspensions !== (suspensions.get(key) ?? market.suspensions);
      suspensions.set(key, market.suspensions);
      return readMarket(offered, market, stream.isTrusted(now) && !wasSuspended, rates);
    });
    return sceneOf(readings, isInPlay);
  });
}
