import type { BookMarketName, BookSelectionName } from '@pavilion/contract/sportsbook';
import type { Side } from '@pavilion/simulators';

/** The home side's first. */
export type Goals = [number, number];

/** What a selection says of a final score. Its price and its result both follow from this, so they cannot disagree. */
export type Claim =
  /** The side wins once it is given `start` goals. A level score pushes. */
  | { readonly kind: 'lead'; readonly side: Side; readonly start: number }
  | { readonly kind: 'draw' | 'both_score'; readonly is: boolean }
  | { readonly kind: 'total'; readonly isOver: boolean; readonly line: number }
  | { readonly kind: 'score'; readonly goals: Goals };

export type ClaimResult = 'won' | 'lost' | 'void';

export interface ScoreChance {
  readonly goals: Goals;
  readonly chance: number;
}

/** A push returns the stake. */
export interface Chances {
  readonly win: number;
  readonly push: number;
}

const MOST_GOALS = 24;
const TALLIES = [...Array(MOST_GOALS + 1).keys()];

/** Enough of them to tell any two claims apart. */
export const EVERY_SCORE: readonly Goals[] = TALLIES.flatMap((home) =>
  TALLIES.map((away): Goals => [home, away]),
);

/** Above zero it wins, and at zero it pushes. */
function marginOf(claim: Claim, [home, away]: Goals): number {
  switch (claim.kind) {
    case 'lead':
      return (claim.side === 0 ? home - away : away - home) + claim.start;
    case 'total':
      return (home + away - claim.line) * (claim.isOver ? 1 : -1);
    case 'draw':
      return (home === away) === claim.is ? 1 : -1;
    case 'both_score':
      return (home > 0 && away > 0) === claim.is ? 1 : -1;
    case 'score':
      return home === claim.goals[0] && away === claim.goals[1] ? 1 : -1;
  }
}

/** Of claims together: lost if any loses, and otherwise void if any pushes. */
export function resultAt(claims: readonly Claim[], goals: Goals): ClaimResult {
  const least = claims.reduce((lowest, claim) => Math.min(lowest, marginOf(claim, goals)), Infinity);
  return least > 0 ? 'won' : least < 0 ? 'lost' : 'void';
}

export function chancesOf(claims: readonly Claim[], scores: readonly ScoreChance[]): Chances {
  const sums = { won: 0, void: 0, lost: 0 };
  for (const { goals, chance } of scores) sums[resultAt(claims, goals)] += chance;
  return { win: sums.won, push: sums.void };
}

/** What a price is made from: the chance of winning, given that the stake is not simply returned. */
export const pricedChance = ({ win, push }: Chances): number => (win > 0 ? win / (1 - push) : 0);

/** Whether they cannot both win, or cannot both lose. */
export function hedgeEachOther(one: readonly Claim[], other: readonly Claim[]): boolean {
  const canBothBe = (result: ClaimResult): boolean =>
    EVERY_SCORE.some((goals) => resultAt(one, goals) === result && resultAt(other, goals) === result);
  return !canBothBe('won') || !canBothBe('lost');
}

/** The claim of each selection of a soccer market. Nothing for a market that the final score does not decide. */
export function claimsIn(
  { type, params }: BookMarketName,
  selections: readonly BookSelectionName[],
): Claim[] | undefined {
  const line = params?.line;
  const sides = selections.filter(({ role }) => role !== 'draw');
  if (type === 'both_teams_to_score')
    return selections.map(({ role }) => ({ kind: 'both_score', is: role === 'yes' }));
  if (type === 'over_under' && line !== undefined)
    return selections.map(({ role }) => ({ kind: 'total', isOver: role === 'over', line }));
  if (type !== 'match_winner' || selections.length !== 3 || sides.length !== 2) return undefined;
  return selections.map((selection) =>
    selection.role === 'draw'
      ? { kind: 'draw', is: true }
      : { kind: 'lead', side: selection === sides[0] ? 0 : 1, start: -0.5 },
  );
}
