import { isApiError } from '@pavilion/api-client/core';

/** The record as it now is, if a save was refused because it had changed. */
export const currentIn = <Fields>(error: unknown): Fields | undefined =>
  isApiError(error) && error.code === 'CHANGED_MEANWHILE'
    ? (JSON.parse(String(error.params?.['current'])) as Fields)
    : undefined;

export const isSame = (one: unknown, other: unknown): boolean =>
  JSON.stringify(one) === JSON.stringify(other);

/** A field that someone else has changed. */
export interface TheirChange {
  path: string[];
  value: unknown;
  /** The editor has typed something else there. */
  isOverruled: boolean;
}

type Group = Record<string, unknown>;
const isGroup = (value: unknown): value is Group =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Their values under what the editor has typed, when both began from `origin`. */
export function merge<Values>(
  origin: Values,
  mine: Values,
  theirs: Values,
  path: string[] = [],
): { values: Values; changes: TheirChange[] } {
  if (isGroup(origin) && isGroup(mine) && isGroup(theirs)) {
    const parts = Object.keys(theirs).map((name) => ({
      name,
      ...merge(origin[name], mine[name], theirs[name], [...path, name]),
    }));
    return {
      values: Object.fromEntries(parts.map(({ name, values }) => [name, values])) as Values,
      changes: parts.flatMap(({ changes }) => changes),
    };
  }
  const isTyped = !isSame(mine, origin);
  const isNews = !isSame(theirs, origin) && !isSame(theirs, mine);
  return {
    values: isTyped ? mine : theirs,
    changes: isNews ? [{ path, value: theirs, isOverruled: isTyped }] : [],
  };
}
