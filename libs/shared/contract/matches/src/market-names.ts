import type { Market } from './shapes';

/** Innings after these are super overs, which only the market's own name tells apart. */
const REGULAR_INNINGS = 2;
const WITHOUT_PARAMS = ['match_winner', 'both_teams_to_score', 'total_sixes', 'total_fours', 'tied_match'];

/** The text under `marketName` that names a market in any language, or null if it has only the name that it was given. */
export function marketNameKey({ type, params }: Partial<Pick<Market, 'type' | 'params'>>): string | null {
  if (!type || WITHOUT_PARAMS.includes(type)) return type ?? null;
  if (!params || (params.innings ?? 1) > REGULAR_INNINGS) return null;
  return params.innings && !params.team && !params.batter ? `first_${type}` : type;
}
