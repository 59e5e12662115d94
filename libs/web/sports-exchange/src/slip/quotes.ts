import type { Market } from '@pavilion/contract/matches';
import { isFancyOfferWorse, type Side } from '@pavilion/odds';
import type { Quote, Selection } from '../prices/selection';
import type { ExchangeEntry } from './entries';

/** What the house offers on a selection in `market`, which is that selection's market as it stands. */
function quoteIn(market: Market, { runner, side }: Selection): Quote | null {
  if (!runner) return market.quote?.[side === 'back' ? 'yes' : 'no'] ?? null;
  const level = market.runners.find(({ selectionId }) => selectionId === runner.selectionId)?.[side][0];
  return level ? { rate: level.price } : null;
}

const isWorse = (side: Side, seen: Quote, now: Quote): boolean =>
  isFancyOfferWorse(side, { line: 0, ...seen }, { line: 0, ...now });

/** A refusal can bring the new quote before the socket does. */
function refusedFor({ placing }: ExchangeEntry): Quote | null {
  if (placing.step !== 'refused') return null;
  const { code, params } = placing.error;
  if (code === 'RATE_CHANGED') return { rate: Number(params?.rate) };
  return code === 'LINE_CHANGED' ? { line: Number(params?.line), rate: Number(params?.rate) } : null;
}

/** A worse quote, which the player must accept first; `none` if the house has withdrawn it; else null. */
export function quoteToAccept(entry: ExchangeEntry, market: Market): Quote | 'none' | null {
  if (!entry.quote) return null;
  const live = quoteIn(market, entry.selection);
  if (!live) return 'none';
  return isWorse(entry.selection.side, entry.quote, live) ? live : refusedFor(entry);
}
