import type { VirtualGame } from './constants';
import type { SportsbookBet } from './routes';
import type { BookEvent, BookMatch } from './shapes';

/** Each event stands under its own key, so that a change sends only the events that it touched. */
export interface BookState<Event extends BookEvent = BookEvent> {
  maxPayout: number;
  /** The events on offer, in the order of the list. */
  eventKeys: string[];
  [eventKey: `${string}-${number}`]: Event;
}

export const eventsIn = <Event extends BookEvent>(state: BookState<Event>): Event[] =>
  state.eventKeys.flatMap((key) => state[key as `${string}-${number}`] ?? []);

export const bookStateOf = <Event extends BookEvent>(
  events: readonly Event[],
  maxPayout: number,
): BookState<Event> => ({
  maxPayout,
  eventKeys: events.map(({ eventKey }) => eventKey),
  ...Object.fromEntries(events.map((event) => [event.eventKey, event])),
});

/** Its state is a `MatchesState`, in which each match has all of its markets. */
export const MATCHES_CHANNEL = 'sportsbook:matches';
export type MatchesState = BookState<BookMatch>;

/** Its state is a `BookState` of the simulated events that take bets. */
export const FIXTURES_CHANNEL = 'sportsbook:fixtures';

/** Its state is a `VirtualChannel`. Only a player may join. */
export const virtualChannel = (game: VirtualGame): string => `sportsbook:virtual:${game}`;

declare module '@pavilion/contract' {
  interface PlayerPushes {
    /** Those whose delay ended, or that have a new result on a leg. */
    sportsbook_bets_changed: { bets: SportsbookBet[] };
  }
}
