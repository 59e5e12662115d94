import type { BallSummary, SoccerScore, TennisScore } from './score-shapes';

// What is the same in every language and on every screen.

export const BALLS_PER_OVER = 6;

export const isLegal = ({ extra }: Pick<BallSummary, 'extra'>): boolean =>
  extra !== 'wide' && extra !== 'no_ball';

export const minuteText = ({ minute, added }: NonNullable<SoccerScore['clock']>): string =>
  `${minute}${added > 0 ? `+${added}` : ''}′`;

export const isInTiebreak = ({ sets }: TennisScore): boolean =>
  sets.at(-1)?.games.every((won) => won === 6) ?? false;

/** A player's points as the umpire calls them. */
export function callOf(own: number, other: number, isTiebreak: boolean): string {
  if (isTiebreak) return String(own);
  return ['0', '15', '30', '40'][own] ?? (own > other ? 'A' : '40');
}

export const pointsText = (score: TennisScore, side: number): string =>
  callOf(score.points[side] ?? 0, score.points[1 - side] ?? 0, isInTiebreak(score));

/** What stands between two sides in a match's name. An index of the database is built on the same pattern. */
export const BETWEEN_SIDES = / [vV][sS]?[.]? /;

/** The two sides in a match's name, or none. */
export function sidesIn(matchName: string): string[] {
  const names = matchName.split(BETWEEN_SIDES);
  return names.length === 2 ? names : [];
}
