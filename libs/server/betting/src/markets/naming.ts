import type { Notice } from '@pavilion/ports';
import type { MarketRow } from './market-row';

/** Innings after these are super overs, which only the market's own name tells apart. */
const REGULAR_INNINGS = 2;

/** What a notice calls a market. With `marketType`, the browser names it in the player's language. */
export function namingOf({ matchName, name, kind, params, ...market }: MarketRow): Notice['params'] {
  // Staff's markets have no type, and the site knows the main one by its name.
  const type = market.type ?? (/^match odds$/i.test(name) ? 'match_winner' : null);
  const isStandard = type !== null && kind !== 'bookmaker' && (params?.innings ?? 1) <= REGULAR_INNINGS;
  return { match: matchName, market: name, ...(isStandard && { marketType: type, ...params }) };
}
