import type { BookMarketName, BookSelectionName, BuilderPart } from '@pavilion/contract/sportsbook';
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
  'double_chance',
  'draw_no_bet',
  'handicap',
  'correct_score',
  'builder',
];

/** A standard market is named in the player's language. Any other keeps the name that it was given. */
export const marketName = (t: TFunction, { name, type, params }: BookMarketName): string =>
  type && TRANSLATED.includes(type) ? t(`market.${type}`, { replace: params }) : name;

export function selectionName(
  t: TFunction,
  { name, role, either }: BookSelectionName,
  market: BookMarketName,
): string {
  const [one, other] = either?.map((result) => selectionName(t, result, market)) ?? [];
  if (one && other) return t('role.either', { one, other });
  // A handicap ends its side's name.
  if (market.type === 'handicap')
    return name.replace(/[\d.]+$/, (line) => t('role.line', { line: Number(line) }));
  return role ? t(`role.${role}`, { replace: { line: market.params?.line } }) : name;
}

/** Those whose selections say too little without their market. */
const NAMED_WITH_MARKET = ['both_teams_to_score', 'draw_no_bet'];

/** A builder's selection, as briefly as tells it from the match's others. */
export function partName(t: TFunction, { market, selection }: BuilderPart): string {
  const name = selectionName(t, selection, market);
  return NAMED_WITH_MARKET.includes(market.type ?? '')
    ? t('builder.part', { market: marketName(t, market), name })
    : name;
}
