import type { MarketType } from '@pavilion/contract/matches';
import type { RunsRange } from '@pavilion/odds';
import type { TFunction } from 'i18next';

/** A number of whatever a fancy market counts. */
export const countText = (t: TFunction, count: number, type?: MarketType): string =>
  t(type === 'total_sixes' ? 'fancy.sixes' : type === 'total_fours' ? 'fancy.fours' : 'fancy.result', {
    count,
  });

export function rangeText(
  t: TFunction,
  { from, to }: Pick<RunsRange, 'from' | 'to'>,
  type?: MarketType,
): string {
  if (to === null) return from === 0 ? t('fancy.range.any') : t('fancy.range.from', { from });
  if (from === to) return countText(t, from, type);
  return from === 0 ? t('fancy.range.to', { to }) : t('fancy.range.between', { from, to });
}
