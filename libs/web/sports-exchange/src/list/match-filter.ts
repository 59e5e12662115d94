import { sportWithId } from '@pavilion/contract/matches';
import type { TFunction } from 'i18next';
import type en from '../locales/en.json';

/** Stands in a filter in place of a sport's id. */
export const FAVOURITES = 'favourites';

/** A list's query parameters. Paths under /sports belong to providers. */
export interface ListFilter {
  sport?: string;
  competition?: string;
  q?: string;
  page?: string;
}

export function sportName(t: TFunction, sportId: number): string {
  const key: keyof typeof en.sport = sportWithId(sportId) ?? 'other';
  return t(`sport.${key}`);
}

export const sportsPath = (sport: number | string, competition?: string): string =>
  `/sports?${new URLSearchParams({ sport: String(sport), ...(competition && { competition }) })}`;

export const distinct = <Value>(values: Value[]): Value[] => [...new Set(values)];
