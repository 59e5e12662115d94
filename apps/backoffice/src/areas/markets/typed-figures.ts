import { MAX_LIMIT, MAX_RUNS } from '@pavilion/contract/betting';
import { isLine, MAX_LINE, rateFromNumber } from '@pavilion/odds';
import { figureThat, formatNumber } from '../../kit';

export const typedFrom = (figure: number | null | undefined): string => String(figure ?? '');

export const typedRate = figureThat(
  (rate) => rateFromNumber(rate) !== null,
  'From 0.1 to 99,900, with one decimal at most.',
);
export const typedLine = figureThat(isLine, `A whole number from 1 to ${formatNumber(MAX_LINE)}.`);
export const typedRuns = figureThat(
  (runs) => Number.isInteger(runs) && runs <= MAX_RUNS,
  `A whole number up to ${formatNumber(MAX_RUNS)}.`,
);
export const typedLimit = figureThat(
  (limit) => limit <= MAX_LIMIT,
  `An amount up to ${formatNumber(MAX_LIMIT)}, with two decimals at most.`,
);
