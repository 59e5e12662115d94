import type { Bet } from '@pavilion/contract/betting';

// Works from a Cricsheet file's raw JSON, and shares no code with the feed.

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const wicketsOn = (ball: any) =>
  (ball.wickets ?? []).filter(({ kind }: any) => !['retired hurt', 'retired not out'].includes(kind)).length;

function readInnings(file: any, number: number) {
  const innings = file.innings[number - 1];
  const balls: any[] = innings.overs.flatMap(({ over, deliveries }: any) =>
    deliveries.map((ball: any) => ({ ...ball, over })),
  );
  const totalOf = (some: any[]) => (innings.penalty_runs?.pre ?? 0) + sum(some.map(({ runs }) => runs.total));
  const isOverDone = (over: number) =>
    balls.at(-1).over > over ||
    balls.filter((ball) => ball.over === over && !ball.extras?.wides && !ball.extras?.noballs).length >=
      Number(innings.miscounted_overs?.[over]?.balls ?? 6);

  // A target that the side batted on past was worked out afterwards.
  const target =
    innings.target && totalOf(balls.slice(0, -1)) < innings.target.runs ? innings.target : undefined;
  const allowed = target?.overs ?? file.info.overs;
  const legal = balls.filter(({ extras }) => !extras?.wides && !extras?.noballs).length;
  const hasUsedOvers = Number.isInteger(allowed)
    ? isOverDone(allowed - 1)
    : legal >= Math.floor(allowed) * 6 + Math.round((allowed % 1) * 10);
  const ranItsCourse =
    sum(balls.map(wicketsOn)) === 10 || hasUsedOvers || (target && totalOf(balls) >= target.runs);

  return { innings, balls, totalOf, isOverDone, ranItsCourse, allowed };
}

const ownInnings = (file: any) =>
  file.innings.slice(0, 2).map((_: any, at: number) => readInnings(file, at + 1));

/** The runs that a fancy market settles at, or null if it is void. */
export function runsFor(
  file: any,
  { marketType, marketParams }: Pick<Bet, 'marketType' | 'marketParams'>,
): number | null {
  if (marketType === 'total_sixes' || marketType === 'total_fours') {
    const both: any[] = ownInnings(file);
    const isWhole =
      both.length === 2 && both.every((each) => each.ranItsCourse && each.allowed === file.info.overs);
    const shots = both.flatMap(({ balls }) =>
      balls.map(({ runs }: any) => !runs.non_boundary && runs.batter),
    );
    return isWhole ? shots.filter((runs) => runs === (marketType === 'total_sixes' ? 6 : 4)).length : null;
  }
  const { innings: number, overs, wicket, batter } = marketParams!;
  const { innings, balls, totalOf, isOverDone, ranItsCourse } = readInnings(file, number!);
  if (marketType === 'batter_runs') {
    const leaves = balls.findIndex((ball) =>
      ball.wickets?.some(({ player_out }: any) => player_out === batter),
    );
    const faced = (leaves < 0 ? balls : balls.slice(0, leaves + 1)).filter((ball) => ball.batter === batter);
    return leaves >= 0 || ranItsCourse ? sum(faced.map(({ runs }) => runs.batter)) : null;
  }
  if (marketType === 'session_runs' && isOverDone(overs! - 1))
    return totalOf(balls.filter(({ over }) => over < overs!));
  const falls = balls.findIndex(
    (_, index) => sum(balls.slice(0, index + 1).map(wicketsOn)) >= (wicket ?? Infinity),
  );
  if (falls >= 0) return totalOf(balls.slice(0, falls + 1));
  return ranItsCourse
    ? totalOf(balls) + (marketType === 'innings_runs' ? (innings.penalty_runs?.post ?? 0) : 0)
    : null;
}

/** The names that win a top batter or tied match market. None if it is void. */
export function winnersFor(
  file: any,
  { marketType, marketParams }: Pick<Bet, 'marketType' | 'marketParams'>,
): string[] {
  if (marketType === 'tied_match')
    return { tie: ['Yes'], 'no result': [] }[file.info.outcome.result as string] ?? ['No'];
  const own = ownInnings(file).find(({ innings }: any) => innings.team === marketParams!.team);
  if (!own?.ranItsCourse) return [];
  const players: string[] = file.info.players[marketParams!.team!];
  const scores = players.map((name) =>
    sum(own.balls.map(({ batter, runs }: any) => (batter === name ? runs.batter : 0))),
  );
  return players.filter((_, place) => scores[place] === Math.max(...scores));
}

/** How much of a back wins, or undefined if it is void. */
function shareFor(file: any, result: { kind: string; winner?: string }, bet: Bet): number | undefined {
  if (bet.kind === 'fancy') {
    const runs = runsFor(file, bet);
    return runs === null ? undefined : Number(runs >= bet.line!);
  }
  if (bet.marketType === 'match_winner')
    return { win: Number(bet.selectionName === result.winner), tie: 0.5 }[result.kind];
  const winners = winnersFor(file, bet);
  return winners.length > 0 ? Number(winners.includes(bet.selectionName!)) / winners.length : undefined;
}

/** Before commission. */
export function profitByTheRules(file: any, result: { kind: string; winner?: string }, bet: Bet): number {
  const { kind, type, matchedStake, averageOdds, rate } = bet;
  const share = shareFor(file, result, bet);
  if (share === undefined) return 0;
  const odds = kind === 'match_odds' ? averageOdds : 1 + rate! / 100;
  return (type === 'back' ? 1 : -1) * matchedStake * (share * odds - 1);
}
