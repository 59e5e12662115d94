import {
  bookStateOf,
  FIXTURES_CHANNEL,
  MATCHES_CHANNEL,
  VIRTUAL_FRAME_MS,
  VIRTUAL_GAMES,
  type BookMatch,
  type VirtualChannel,
  virtualChannel,
  type VirtualGame,
} from '@pavilion/contract/sportsbook';
import { amountToNumber } from '@pavilion/money';
import { type Pool, poolOf, type Visitors } from '@pavilion/push';
import { AppError } from '@pavilion/runtime';
import type { Context } from './context';
import { toBookEvent } from './offers/offer';
import { upcomingEvents, virtualOffer } from './virtual/schedule';

const PRICES_EVERY_MS = 1000;

interface BookReaders {
  matchesOf(pool: Pool): Promise<BookMatch[]>;
  channelOf(game: VirtualGame): Promise<VirtualChannel>;
}

export function serveChannels(
  visitors: Visitors,
  { platform, terms }: Context,
  { matchesOf, channelOf }: BookReaders,
): void {
  const maxPayout = amountToNumber(terms.maxPayout);

  async function readFixtures(): Promise<object> {
    const events = VIRTUAL_GAMES.flatMap((game) => upcomingEvents(game, platform.clock.now()));
    const fixtures = events.map((event) => toBookEvent(virtualOffer(event, terms.margin)));
    return bookStateOf(fixtures, maxPayout);
  }

  visitors.serveState((channel, { brand, session }) => {
    const pool = poolOf(brand);
    const readMatches = async (): Promise<object> => bookStateOf(await matchesOf(pool), maxPayout);
    if (channel === MATCHES_CHANNEL) return { pool, everyMs: PRICES_EVERY_MS, read: readMatches };
    if (channel === FIXTURES_CHANNEL) return { everyMs: PRICES_EVERY_MS, read: readFixtures };
    const game = VIRTUAL_GAMES.find((each) => virtualChannel(each) === channel);
    if (game && !session) throw new AppError('UNAUTHENTICATED');
    return game && { everyMs: VIRTUAL_FRAME_MS / 2, read: () => channelOf(game) };
  });
}
