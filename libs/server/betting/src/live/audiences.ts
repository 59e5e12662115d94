import type { Audience, Pool } from '@pavilion/push';
import type { MarketRow } from '../markets/market-row';

/** Those who follow a match in either view, and so hear of its score and its main market. */
export const matchAudience = (pool: Pool, gameId: number): Audience => ({ channel: `match:${gameId}`, pool });

/** Those who follow a match in full, and so hear of the markets that lists leave out. */
export const fullAudience = (pool: Pool, gameId: number): Audience => ({
  channel: `match:${gameId}:full`,
  pool,
});

export const audienceOf = ({ isMain, gameId }: MarketRow, pool: Pool): Audience =>
  (isMain ? matchAudience : fullAudience)(pool, gameId);
