import { VIRTUAL_FRAME_MS, VIRTUAL_GAMES, type VirtualGame } from '@pavilion/contract/sportsbook';
import { fixedOddsFor } from '@pavilion/odds';
import { seededStream } from '@pavilion/simulators';
import type { Offer } from '../offers/offer';
import { soccerOffer } from '../scores/soccer-offer';
import { arena } from './arena';
import { football } from './football';
import type { Card, Game, Played } from './game';
import { race } from './race';
import { Recent } from './recent';

const GAMES: Record<VirtualGame, Game> = { arena, football, race };

const EVENTS_ON_OFFER = 4;

/** Pages play a little behind the server, and must show the finish before the result is announced. */
const RESULT_DELAY_MS = 4000;

export interface VirtualEvent {
  readonly eventKey: string;
  readonly game: VirtualGame;
  readonly startsAt: Date;
  readonly card: Card;
}

const events = new Recent<VirtualEvent>();

/** The schedule is arithmetic on the clock, so every node has the same one and nobody has to keep it. */
export const lastStarted = (game: VirtualGame, now: number): number => Math.floor(now / GAMES[game].cycleMs);

/** The card is drawn from the event's public key. The play is not. */
export function eventAt(game: VirtualGame, number: number): VirtualEvent {
  const eventKey = `${game}-${number}`;
  const known = events.get(eventKey);
  if (known) return known;
  const event = {
    eventKey,
    game,
    startsAt: new Date(number * GAMES[game].cycleMs),
    card: GAMES[game].card(seededStream(eventKey), number),
  };
  events.set(eventKey, event);
  return event;
}

export function eventNamed(eventKey: string): VirtualEvent {
  const [name, number] = eventKey.split('-');
  const game = VIRTUAL_GAMES.find((each) => each === name);
  if (!game) throw new Error(`"${eventKey}" is not a simulated event`);
  return eventAt(game, Number(number));
}

/** Nothing for the key of a match. */
export function startOfSimulated(eventKey: string): Date | undefined {
  const [name, number] = eventKey.split('-');
  const game = VIRTUAL_GAMES.find((each) => each === name);
  return game && new Date(Number(number) * GAMES[game].cycleMs);
}

export const upcomingEvents = (game: VirtualGame, now: number): VirtualEvent[] =>
  Array.from({ length: EVENTS_ON_OFFER }, (_, index) => eventAt(game, lastStarted(game, now) + 1 + index));

export const openEventsAmong = (eventKeys: readonly string[], now: number): VirtualEvent[] =>
  VIRTUAL_GAMES.filter((game) => eventKeys.some((key) => key.startsWith(game)))
    .flatMap((game) => upcomingEvents(game, now))
    .filter(({ eventKey }) => eventKeys.includes(eventKey));

export const playOut = ({ card }: VirtualEvent, seed: string): Played => card.play(seededStream(seed));

/** A secret until it has passed. */
export const resultDueAt = ({ startsAt }: VirtualEvent, { frames }: Played): number =>
  startsAt.getTime() + (frames.length - 1) * VIRTUAL_FRAME_MS + RESULT_DELAY_MS;

const ownOffer = ({ eventKey, game, startsAt, card }: VirtualEvent, margin: number): Offer => ({
  eventKey,
  name: card.name,
  sport: game,
  startsAt,
  markets: card.markets.map(({ id, selections, ...names }) => ({
    ...names,
    marketKey: `${eventKey}:${id}`,
    status: 'open',
    betDelayMs: 0,
    suspensions: 0,
    withdrawn: 0,
    selections: selections.map((selection, selectionId) => ({
      ...selection,
      selectionId,
      odds: fixedOddsFor(selection.chance, margin),
    })),
  })),
});

export function virtualOffer(event: VirtualEvent, margin: number): Offer {
  const [offer, { scores }] = [ownOffer(event, margin), event.card];
  return scores ? soccerOffer(offer, scores, margin) : offer;
}
