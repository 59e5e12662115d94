import type { StringSchema } from 'yup';
import { figureOf, figureThat, formatNumber } from '../../kit';

const withoutUnit = (typed = ''): string => typed.replace(/(?<=\S\s*)[%x×]\s*$/i, '');

/** Null for an empty field. A closing % or × is allowed. */
export const offerFigureOf = (typed?: string): number | null => figureOf(withoutUnit(typed)) ?? null;

export function typedFigure(min: number, max: number, kind: 'whole' | 'decimal' = 'whole'): StringSchema {
  const range = `from ${formatNumber(min)} to ${formatNumber(max)}`;
  const rule =
    kind === 'whole' ? `A whole number ${range}.` : `A figure ${range}, with two decimals at most.`;
  const isGood = (value: number): boolean =>
    value >= min && value <= max && (kind === 'decimal' || Number.isInteger(value));
  return figureThat(isGood, rule).transform(withoutUnit);
}

export const required = (schema: StringSchema): StringSchema => schema.trim().required('This is needed.');
