import type { ResultsQuery } from '@pavilion/contract/betting';
import { SPORT_NAMES, SPORTS } from '@pavilion/contract/matches';
import { MAX_SEARCH_LENGTH } from '../search/match-search';

/** The page's query parameters. */
export interface ResultsFilter {
  sport: string;
  q: string;
  /** As 2030-06-29, on the reader's own clock. */
  day: string;
}

export const SPORT_IDS = SPORT_NAMES.map((name) => SPORTS[name].id);

const twoDigits = (value: number): string => String(value).padStart(2, '0');

export const dayOf = (date: Date): string =>
  `${date.getFullYear()}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`;

/** By the calendar, since a day is not always 24 hours long. */
export function midnightOf(day: string, daysLater = 0): Date {
  const date = new Date(`${day}T00:00`);
  date.setDate(date.getDate() + daysLater);
  return date;
}

/** A year that is still being typed, such as 0002, is no day yet. */
export const isDay = (text: string): boolean => /^[12]\d{3}-/.test(text) && dayOf(midnightOf(text)) === text;

/** What an address holds that makes no sense is passed over. */
export function filterIn(params: URLSearchParams): ResultsFilter {
  const [sport, day] = [params.get('sport') ?? '', params.get('day') ?? ''];
  return {
    sport: SPORT_IDS.some((id) => String(id) === sport) ? sport : '',
    q: (params.get('q') ?? '').slice(0, MAX_SEARCH_LENGTH),
    day: isDay(day) ? day : '',
  };
}

export const queryOf = ({ sport, q, day }: ResultsFilter): ResultsQuery => ({
  sportId: sport ? Number(sport) : undefined,
  search: q.trim() || undefined,
  ...(day && { from: midnightOf(day).toISOString(), to: midnightOf(day, 1).toISOString() }),
});
