import type { FeedMatch, Frame, Scene } from './port';

/** How often a live match is looked at, which is the longest that a suspension waits. */
const LOOK_MS = 250;
const PRICE_INTERVAL_MS = 1_000;

const shapeOf = ({ markets, ...rest }: Scene): string =>
  JSON.stringify([rest, markets.map(({ listing, state }) => [listing.key, state.status])]);

/** A match that is read from a feed as it happens. Prices change at most once a second, and anything else at once. */
export function liveMatch(
  match: Omit<FeedMatch, 'frameAt'>,
  sceneAt: (now: number) => Scene,
  lookMs = LOOK_MS,
): FeedMatch {
  let shown: { frame: Frame; shape: string; text: string; at: number } | undefined;
  let lookedAt: number | undefined;

  return Object.assign(match, {
    frameAt(now: number): Frame {
      if (!shown || (now !== lookedAt && !shown.frame.isOver)) {
        const scene = sceneAt(now);
        const [shape, text] = [shapeOf(scene) + JSON.stringify(match.listing), JSON.stringify(scene)];
        if (shape !== shown?.shape || (text !== shown.text && now - shown.at >= PRICE_INTERVAL_MS)) {
          const frame = { ...scene, position: (shown?.frame.position ?? 0) + 1, nextAt: now };
          shown = { frame, shape, text, at: now };
        }
      }
      lookedAt = now;
      return { ...shown.frame, nextAt: now + lookMs };
    },
  });
}
