import type { MarketOutcome } from '@pavilion/contract/betting';
import type { TFunction } from 'i18next';
import { runnerName } from '../prices/runner-name';
import { countText } from '../fancy/range-text';

/** A market's result in a few words: its winners, its runs, or why it has none. */
export function outcomeText(t: TFunction, market: MarketOutcome, result = market.result): string {
  if (!result) return t('pause.result');
  if ('void' in result) return t('pause.void');
  if ('runs' in result) return countText(t, result.runs, market.type);
  const winners = market.runners.filter(({ selectionId }) => result.winners.includes(selectionId));
  const names = winners.map((runner) => runnerName(t, runner, market)).join(', ');
  return winners.length > 1 ? t('results.deadHeat', { names }) : names;
}
