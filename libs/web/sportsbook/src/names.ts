import type { BookMarketName, BookSelectionName } from '@pavilion/contract/sportsbook';
import type { TFunction } from 'i18next';

const TRANSLATED = [
  'match_winner',
  'over_under',
  'both_teams_to_score',
  'set_winner',
  'first_round',
  'total_rounds',
  'race_winner',
  'podium',
];

/** A standard market is named in the player's language. Any other keeps the name that it was given. */
export const marketName = (t: TFunction, { name, type, params }: BookMarketName): string =>
  type && TRANSLATED.includes(type) ? t(`market.${type}`, { replace: params }) : name;

export const selectionName = (
  t: TFunction,
  { name, role }: BookSelectionName,
  { params }: BookMarketName,
): string => (role ? t(`role.${role}`, { replace: { line: params?.line } }) : name);
