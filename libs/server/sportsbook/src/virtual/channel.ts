import {
  VIRTUAL_FRAME_MS,
  type VirtualChannel,
  type VirtualGame,
  type VirtualHead,
} from '@pavilion/contract/sportsbook';
import { itemAt } from '@pavilion/simulators';
import type { Context } from '../context';
import { toBookEvent } from '../offers/offer';
import { drawSeeds, pruneDraws } from './draws';
import type { Played } from './game';
import { Recent } from './recent';
import {
  eventAt,
  lastStarted,
  playOut,
  resultDueAt,
  upcomingEvents,
  type VirtualEvent,
  virtualOffer,
} from './schedule';

const RESULTS_SHOWN = 6;
const FRAMES_SENT = 4;

const headOf = ({ eventKey, game, startsAt, card }: VirtualEvent): VirtualHead => ({
  eventKey,
  game,
  name: card.name,
  entrants: card.entrants,
  startsAt: startsAt.toISOString(),
});

/** What a viewer may see of a game at this moment. Only an event's first viewer on a node costs a query. */
export function createChannels({ platform, terms }: Context): (game: VirtualGame) => Promise<VirtualChannel> {
  const plays = new Recent<Played>();

  async function withPlays(events: VirtualEvent[]): Promise<{ event: VirtualEvent; played: Played }[]> {
    const known = events.map(({ eventKey }) => plays.get(eventKey));
    const unseen = events.filter((_, index) => !known[index]);
    const seeds = unseen.length > 0 ? await drawSeeds(platform, platform.database.db, unseen) : undefined;
    if (seeds) await pruneDraws(platform);
    return events.map((event, index) => {
      const seed = seeds?.get(event.eventKey);
      const played = seed ? playOut(event, seed) : known[index];
      if (!played) throw new Error(`${event.eventKey} has no seed`);
      if (seed) plays.set(event.eventKey, played);
      return { event, played };
    });
  }

  return async (game) => {
    const now = platform.clock.now();
    const started = await withPlays(
      Array.from({ length: RESULTS_SHOWN + 1 }, (_, back) => eventAt(game, lastStarted(game, now) - back)),
    );
    const finished = started.filter(({ event, played }) => resultDueAt(event, played) <= now);
    const { event, played } = itemAt(started, 0);
    const shown = played.frames.slice(0, Math.floor((now - event.startsAt.getTime()) / VIRTUAL_FRAME_MS) + 1);
    const frames = shown.slice(-FRAMES_SENT);
    return {
      now: new Date(now).toISOString(),
      current: {
        ...headOf(event),
        frames,
        firstFrame: shown.length - frames.length,
        result: finished[0]?.event === event ? played.result : null,
      },
      upcoming: upcomingEvents(game, now).map((next) => ({
        ...headOf(next),
        ...toBookEvent(virtualOffer(next, terms.margin)),
      })),
      results: finished
        .slice(0, RESULTS_SHOWN)
        .map((each) => ({ ...headOf(each.event), result: each.played.result })),
    };
  };
}
