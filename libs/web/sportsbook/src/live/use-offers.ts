import {
  type BookState,
  eventsIn,
  FIXTURES_CHANNEL,
  MATCHES_CHANNEL,
  type SportsbookOffers,
} from '@pavilion/contract/sportsbook';
import { useChannelState } from '@pavilion/realtime';

const isMatch = (eventKey: string): boolean => eventKey.startsWith('match-');

/** Every market of some events, as they stand. One that is over is left out. */
export function useOffers(eventKeys: readonly string[]): {
  offers: SportsbookOffers | undefined;
  isStale: boolean;
} {
  const [hasMatch, hasFixture] = [eventKeys.some(isMatch), !eventKeys.every(isMatch)];
  const matches = useChannelState<BookState>(hasMatch ? MATCHES_CHANNEL : null);
  const fixtures = useChannelState<BookState>(hasFixture ? FIXTURES_CHANNEL : null);
  const books = [matches.state, fixtures.state].filter((book) => book !== undefined);
  const isWaiting = (hasMatch && !matches.state) || (hasFixture && !fixtures.state);
  const events = books.flatMap(eventsIn).filter(({ eventKey }) => eventKeys.includes(eventKey));
  return {
    offers: books[0] && !isWaiting ? { events, maxPayout: books[0].maxPayout } : undefined,
    isStale: matches.isStale || fixtures.isStale,
  };
}
