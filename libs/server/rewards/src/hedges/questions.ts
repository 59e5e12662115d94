import type { RunnerMarket } from '@pavilion/ports';

/** Something about a match that several markets may ask, such as who wins it. */
export interface Question {
  readonly key: string;
  /** The market's winning selection for each answer. An answer that it has no runner for voids it. */
  readonly winners: ReadonlyMap<string, number>;
}

type Runner = RunnerMarket['runners'][number];

const DRAW = 'draw';
const MOST_GOALS = 20;
const SCORES = Array.from({ length: MOST_GOALS + 1 }, (_, goals) => [
  { goals, haveBothScored: false },
  ...(goals >= 2 ? [{ goals, haveBothScored: true }] : []),
]).flat();

/** Staff type the names of the markets that they add, and those have no roles. */
function answerOf({ name, role }: Runner): string {
  const plain = name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
  return role === 'draw' || plain === 'thedraw' ? DRAW : plain;
}

const sidesOf = ({ runners }: RunnerMarket): string =>
  runners
    .map(answerOf)
    .filter((answer) => answer !== DRAW)
    .sort()
    .join(' ');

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

const isAboutGoals = ({ type }: RunnerMarket): boolean =>
  type === 'over_under' || type === 'both_teams_to_score';

/** A bookmaker market asks what the markets of its match with the same sides ask. */
export function questionsOf(market: RunnerMarket, markets: readonly RunnerMarket[]): Question[] {
  if (isAboutGoals(market)) return [goalsQuestion(market)];
  const running = market.runners.filter(({ removed }) => !removed);
  const winners = new Map(running.map((runner) => [answerOf(runner), runner.selectionId]));
  if (market.kind !== 'bookmaker') return [{ key: `${market.marketId}`, winners }];

  const sides = sidesOf(market);
  return markets
    .filter((other) => other.gameId === market.gameId && sidesOf(other) === sides)
    .map((twin): Question => {
      if (!isAboutGoals(twin)) return { key: `${twin.marketId}`, winners };
      const runners = running.map((runner) => ({
        ...runner,
        role: twin.runners.find((other) => answerOf(other) === answerOf(runner))?.role,
      }));
      return goalsQuestion({ ...twin, runners });
    })
    .concat({ key: `${market.gameId}:${sides}`, winners });
}
