import type { BrandDirectory, MatchBoard, Platform } from '@pavilion/ports';
import type { Lease } from '@pavilion/scheduling';
import { type FeedSource, LIVE } from '../port';
import { savedMatches } from './saved-matches';
import { ShownMatch } from './shown-match';

export interface FeedContext {
  platform: Platform;
  board: MatchBoard;
  brands: BrandDirectory;
  sources: readonly FeedSource[];
}

/** Takes over what the last holder of the lease left: each unfinished match resumes, is voided or, if real, goes to staff. */
export async function recover(
  { platform, board, sources }: FeedContext,
  lease: Lease,
): Promise<ShownMatch[]> {
  const store = savedMatches(platform, lease);
  const leftOver = new Map((await store.all()).map((saved) => [saved.key, saved]));
  const resumed: ShownMatch[] = [];

  for (const { gameId, key } of await board.unfinished()) {
    const saved = leftOver.get(key);
    const source = sources.find(({ name }) => name === saved?.source);
    const match = saved && source?.resume(saved, platform.clock.now());
    if (source && match) {
      resumed.push(new ShownMatch(match, source));
      leftOver.delete(key);
    } else if (key.startsWith(LIVE)) {
      await board.leaveToStaff(lease, gameId, 'Its feed is no longer configured.');
    } else {
      await board.finish(lease, gameId, []);
      platform.log.info({ gameId }, 'voided a match that cannot resume');
    }
  }
  await store.forget([...leftOver.keys()]);
  return resumed;
}
