import { isApiError } from '@pavilion/api-client/core';

/** The record as it now is, if a save was refused because it had changed. */
export const currentIn = <Fields>(error: unknown): Fields | undefined =>
  isApiError(error) && error.code === 'CHANGED_MEANWHILE'
    ? (JSON.parse(String(error.params?.['current'])) as Fields)
    : undefined;

type Group = Record<string, unknown>;
export const isGroup = (value: unknown): value is Group =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const inKeyOrder = (_name: string, value: unknown): unknown =>
  isGroup(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;

export const isSame = (one: unknown, other: unknown): boolean =>
  JSON.stringify(one, inKeyOrder) === JSON.stringify(other, inKeyOrder);

/** A field that someone else has changed. */
export interface TheirChange {
  path: string[];
  value: unknown;
  /** The editor has typed something else there. */
  isOverruled: boolean;
}

/** Their values under what the editor has typed, when both began from `origin`. */
export function merge<Values>(
  origin: Values,
  mine: Values,
  theirs: Values,
  path: string[] = [],
): { values: Values; changes: TheirChange[] } {
  const start = origin ?? {};
  if (isGroup(start) && isGroup(mine) && isGroup(theirs)) {
    const parts = Object.keys({ ...theirs, ...mine }).map((name) => ({
      name,
      ...merge(start[name], mine[name], theirs[name], [...path, name]),
    }));
    return {
      values: Object.fromEntries(
        parts.flatMap(({ name, values }) => (values === undefined ? [] : [[name, values]])),
      ) as Values,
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
