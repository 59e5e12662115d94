import { marketNameKey } from '@pavilion/contract/matches';
import type { Notice } from '@pavilion/ports';
import type { MarketRow } from './market-row';

/** What a notice calls a market. With `marketType`, the browser names it in the player's language. */
export function namingOf({ matchName, name, kind, params, ...market }: MarketRow): Notice['params'] {
  // Staff's markets have no type, and the site knows the main one by its name.
  const type = market.type ?? (/^match odds$/i.test(name) ? 'match_winner' : null);
  const isNamedByKind = kind === 'bookmaker' && type === 'match_winner';
  const marketType = type && !isNamedByKind && marketNameKey({ type, params: params ?? undefined });
  return { match: matchName, market: name, ...(marketType && { marketType, ...params }) };
}
