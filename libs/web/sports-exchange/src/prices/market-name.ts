import { type Market, marketNameKey } from '@pavilion/contract/matches';
import type { TFunction } from 'i18next';
import { runnerName } from './runner-name';
import type { Selection } from './selection';

/** A standard market is named in the player's language. Any other keeps the name that it was given. */
export function marketName(
  t: TFunction,
  market: Partial<Pick<Market, 'name' | 'kind' | 'type' | 'params'>>,
): string {
  const { name = '', kind, type, params } = market;
  const isMain = type === 'match_winner' || /^(match odds|bookmaker)?$/i.test(name);
  if (isMain) return kind === 'bookmaker' ? t('kind.bookmaker') : t('marketName.match_winner');
  const key = marketNameKey(market);
  return key ? t(`marketName.${key}`, { replace: params }) : name;
}

const SHORTENED = ['session_runs', 'innings_runs', 'fall_of_wicket'];

/** Without its team or innings, for a place where the scoreboard says who is batting. */
export const shortMarketName = (t: TFunction, market: Market): string =>
  market.type && SHORTENED.includes(market.type) && marketNameKey(market)
    ? t(`marketShort.${market.type}`, { replace: market.params })
    : marketName(t, market);

/** The runner, or for a fancy bet its market. */
export const selectionName = (t: TFunction, { market, runner }: Selection): string =>
  runner ? runnerName(t, runner, market) : marketName(t, market);
