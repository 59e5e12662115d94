import type { Market } from '@pavilion/contract/matches';
import type { TFunction } from 'i18next';
import { runnerName } from './runner-name';
import type { Selection } from './selection';

/** Innings after these are super overs, which the name that the server gave tells apart. */
const REGULAR_INNINGS = 2;

/** A standard market is named in the player's language. Any other keeps the name that it was given. */
export function marketName(
  t: TFunction,
  market: Partial<Pick<Market, 'name' | 'kind' | 'type' | 'params'>>,
): string {
  const { name = '', kind, type, params } = market;
  const isMain = type === 'match_winner' || /^(match odds|bookmaker)?$/i.test(name);
  if (isMain) return kind === 'bookmaker' ? t('kind.bookmaker') : t('marketName.match_winner');
  const isKnown =
    type && (params?.innings ?? 1) <= REGULAR_INNINGS && (params || type === 'both_teams_to_score');
  return isKnown ? t(`marketName.${type}`, { replace: params }) : name;
}

/** The runner, or for a fancy bet its market. */
export const selectionName = (t: TFunction, { market, runner }: Selection): string =>
  runner ? runnerName(t, runner, market) : marketName(t, market);
