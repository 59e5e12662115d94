import type { Bet } from '@pavilion/contract/betting';

// Works from a Cricsheet file's raw JSON, and shares no code with the feed.

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const wicketsOn = (ball: any) =>
  (ball.wickets ?? []).filter(({ kind }: any) => !['retired hurt', 'retired not out'].includes(kind)).length;

/** The runs that a fancy market settles at, or null if it is void. */
export function runsFor(
  file: any,
  { marketType, marketParams }: Pick<Bet, 'marketType' | 'marketParams'>,
): number | null {
  const { innings: number, overs, wicket, batter } = marketParams!;
  const innings = file.innings[number! - 1];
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

/** Before commission. */
export function profitByTheRules(file: any, result: { kind: string; winner?: string }, bet: Bet): number {
  const { kind, type, matchedStake, averageOdds, rate, line, selectionName } = bet;
  const runs = kind === 'fancy' ? runsFor(file, bet) : undefined;
  const share =
    kind === 'fancy'
      ? runs === null
        ? undefined
        : Number(runs! >= line!)
      : { win: Number(selectionName === result.winner), tie: 0.5 }[result.kind];
  if (share === undefined) return 0;
  const odds = kind === 'match_odds' ? averageOdds : 1 + rate! / 100;
  return (type === 'back' ? 1 : -1) * matchedStake * (share * odds - 1);
}
