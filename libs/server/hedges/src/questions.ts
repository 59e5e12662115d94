import type { RunnerMarket } from '@pavilion/ports';
import { answerOf, type Pairing, pairSides } from './runner-names';

/** Something about a match that several markets may ask, such as who wins it. */
export interface Question {
  readonly key: string;
  /** The market's winning selection for each answer. An answer that it has no runner for voids it. */
  readonly winners: ReadonlyMap<string, number>;
}

const MOST_GOALS = 20;
const SCORES = Array.from({ length: MOST_GOALS + 1 }, (_, goals) => [
  { goals, haveBothScored: false },
  ...(goals >= 2 ? [{ goals, haveBothScored: true }] : []),
]).flat();

/** Every line of goals, and whether both teams score, follow from the one score. */
function goalsQuestion({ gameId, type, params, runners }: RunnerMarket): Question {
  const winners = SCORES.flatMap(({ goals, haveBothScored }) => {
    const overOrUnder = goals > (params?.line ?? 0) ? 'over' : 'under';
    const role = type === 'over_under' ? overOrUnder : haveBothScored ? 'yes' : 'no';
    const winner = runners.find((runner) => runner.role === role);
    return winner ? [[`${goals} ${haveBothScored}`, winner.selectionId] as const] : [];
  });
  return { key: `${gameId}:goals`, winners: new Map(winners) };
}

const goalsAnswerAt = (home: number, away: number): string =>
  `${Math.min(home + away, MOST_GOALS)} ${home > 0 && away > 0}`;

/** The selection of a market that wins at a final score, given the market of that match's result. */
export function winnerAt(
  questions: readonly Question[],
  result: RunnerMarket,
  home: number,
  away: number,
): number | undefined {
  const winnersOf = (key: string): Question['winners'] | undefined =>
    questions.find((each) => each.key === key)?.winners;
  const side = result.runners.filter(({ role }) => role !== 'draw')[home > away ? 0 : 1];
  const winner = home === away ? result.runners.find(({ role }) => role === 'draw') : side;
  return (
    (winner && winnersOf(`${result.marketId}`)?.get(answerOf(winner))) ??
    winnersOf(`${result.gameId}:goals`)?.get(goalsAnswerAt(home, away))
  );
}

const isAboutGoals = ({ type }: RunnerMarket): boolean =>
  type === 'over_under' || type === 'both_teams_to_score';

function ownQuestion(market: RunnerMarket): Question {
  if (isAboutGoals(market)) return goalsQuestion(market);
  const running = market.runners.filter(({ removed }) => !removed);
  return {
    key: `${market.marketId}`,
    winners: new Map(running.map((runner) => [answerOf(runner), runner.selectionId])),
  };
}

/** The twin's question, answered by the market's own selections. */
function sharedQuestion(market: RunnerMarket, twin: RunnerMarket, { sides }: Pairing): Question {
  const runners = market.runners.map((runner) => {
    const { name, role } = sides.get(runner) ?? runner;
    return { ...runner, name, role };
  });
  return ownQuestion({ ...twin, runners });
}

/**
 * A bookmaker market asks what the markets of its match with the same sides ask, however staff spelt those.
 * Where no name tells, a match's first bookmaker market asks what its first exchange market does.
 */
export function questionsOf(market: RunnerMarket, markets: readonly RunnerMarket[]): Question[] {
  if (market.kind !== 'bookmaker' || isAboutGoals(market)) return [ownQuestion(market)];

  const ofMatch = markets
    .filter(({ gameId }) => gameId === market.gameId)
    .sort((a, b) => a.marketId - b.marketId);
  const firstOf = (kind: RunnerMarket['kind']): RunnerMarket | undefined =>
    ofMatch.find((each) => each.kind === kind);
  const pairings = ofMatch.flatMap((twin) => {
    const pairing = pairSides(market, twin);
    return pairing ? { twin, ...pairing } : [];
  });
  // Once the others are named, the last side can only be one. But a team called NOR is not the No of a goals market.
  const byName = pairings.filter(({ twin, byOrder }) => byOrder <= (isAboutGoals(twin) ? 0 : 1));
  const isUntold = market === firstOf('bookmaker') && byName.every(({ twin }) => twin.kind === 'bookmaker');
  const byPlace = pairings.filter(({ twin }) => isUntold && twin === firstOf('match_odds'));

  const questions = [...byName, ...byPlace].map((each) => sharedQuestion(market, each.twin, each));
  return [...new Map(questions.map((question) => [question.key, question])).values()];
}
