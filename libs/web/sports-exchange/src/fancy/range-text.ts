import type { MarketType } from '@pavilion/contract/matches';
import type { RunsRange } from '@pavilion/odds';
import type { TFunction } from 'i18next';

export function rangeText(
  t: TFunction,
  { from, to }: Pick<RunsRange, 'from' | 'to'>,
  type?: MarketType,
): string {
  if (to === null) return from === 0 ? t('fancy.range.any') : t('fancy.range.from', { from });
  if (from === to) return t('fancy.result', { count: from, context: type });
  return from === 0 ? t('fancy.range.to', { to }) : t('fancy.range.between', { from, to });
}
