import type { MarketOutcome, MatchForm, MatchResult } from '@pavilion/contract/betting';
import type { Dismissal, LogEntry, LogEntryOf, Market, Match } from '@pavilion/contract/matches';
import { cardOf, playedInnings } from '@pavilion/scorecard';
import { type ApiCall, failure } from '@pavilion/testing-web';
import { derby, fancyOf, finished } from './matches';
import { soccerScore, tennisScore } from './scores';

const KINGS = ['A Moreau', 'K Sato', 'L Duarte', 'M Eze', 'P Novak', 'J Lindqvist', 'H Brandt'];
const FALCONS = ['R Varma', 'S Ilunga', 'T Okoro', 'D Marsh', 'N Qureshi', 'E Castell', 'B Oyelaran'];

/** Overs apart by spaces, and a character a ball: its runs, `w` a wide, `l` a leg bye, `C` caught or `B` bowled. */
function inningsOf(
  team: string,
  [batters, fielders]: string[][],
  overs: string,
  target?: number,
): LogEntry[] {
  let [pair, next, chance] = [batters!.slice(0, 2), 2, target ? 0.58 : 0.5];
  const balls = overs.split(' ').flatMap((over, number) =>
    [...over].map((mark, index): LogEntry => {
      const [batter, nonStriker] = pair as [string, string];
      const [batterRuns, isOut] = [Number(mark) || 0, /[CB]/.test(mark)];
      const extras = { w: { wides: 1 }, l: { legByes: 1 } }[mark];
      const endsOver = over.slice(0, index + 1).replaceAll('w', '').length === 6 || undefined;
      if (isOut) pair[0] = batters![next++]!;
      if ((batterRuns % 2 === 1 || mark === 'l') !== Boolean(endsOver)) pair = pair.toReversed();
      chance += (target ? -1 : 1) * (isOut ? -0.1 : (batterRuns - 1.3) / 70);
      const how: Omit<Dismissal, 'batter'> =
        mark === 'C' ? { kind: 'caught', fielders: [{ name: fielders![number % 3]! }] } : { kind: 'bowled' };
      return {
        kind: 'ball',
        batter,
        nonStriker,
        bowler: fielders![6 - (number % 3)]!,
        batterRuns,
        runs: extras ? 1 : batterRuns,
        extras,
        dismissals: isOut ? [{ batter, ...how }] : undefined,
        endsOver,
        chance,
      };
    }),
  );
  return [
    { kind: 'innings', team, superOver: false, ballsPerOver: 6, penaltyRuns: 0, target, chance: 0.5 },
    ...balls,
  ];
}

const END: LogEntry = { kind: 'innings_end', penaltyRuns: 0 };

const previewLog = (teams: string[]): LogEntry[] => [
  { kind: 'venue', name: 'Harbour Oval' },
  ...[KINGS, FALCONS].map((players, side) => ({ kind: 'line_up' as const, team: teams[side]!, players })),
];

/** Six overs a side, with the chase short of its end. */
export const cricketLog = ([home, away]: string[]): LogEntry[] => [
  ...previewLog([home!, away!]),
  { kind: 'toss', winner: away!, decision: 'field' },
  ...inningsOf(home!, [KINGS, FALCONS], '1040w21 614C01 1l2400 46B112 06614C 421w646'),
  END,
  ...inningsOf(away!, [FALCONS, KINGS], '004112 44w0C10 161l24 2B0614 40wC6', 85),
];

const [HOME, AWAY] = finished.name.split(' v ') as [string, string];
const playedLog = [...cricketLog([HOME, AWAY]).slice(0, -5), END];

const soccerAt = (
  event: LogEntryOf<'soccer'>['event'],
  minute: number,
  goals: [number, number],
  more = {},
): LogEntry => ({
  kind: 'soccer',
  event,
  minute,
  added: 0,
  goals,
  ...more,
});

const soccerLog: LogEntry[] = [
  soccerAt('kick_off', 0, [0, 0], { chances: [0.45, 0.27, 0.28] }),
  soccerAt('corner', 7, [0, 0], { side: 1 }),
  soccerAt('goal', 12, [1, 0], { side: 0, player: 'A Moreau', chances: [0.7, 0.19, 0.11] }),
  soccerAt('clock', 30, [1, 0], { chances: [0.73, 0.18, 0.09] }),
  soccerAt('penalty', 45, [1, 0], { side: 1, added: 2 }),
  soccerAt('penalty_goal', 45, [1, 1], { side: 1, added: 2, player: 'K Sato', chances: [0.37, 0.38, 0.25] }),
  soccerAt('half_time', 45, [1, 1], { added: 2 }),
  soccerAt('second_half', 46, [1, 1]),
  soccerAt('red_card', 58, [1, 1], { side: 1, player: 'P Novak', chances: [0.46, 0.42, 0.12] }),
  soccerAt('shot', 66, [1, 1], { side: 0 }),
  soccerAt('goal', 71, [2, 1], { side: 0, player: 'L Duarte', chances: [0.9, 0.09, 0.01] }),
];

/** A hold, a break from deuce, and a game in hand. Each digit is the side that won a point. */
const tennisLog = ['00100', '11010000', '01'].flatMap((game, number) =>
  [...game].map((side, index): LogEntry => ({
    kind: 'point',
    set: 1,
    games: [number, 0],
    server: number === 1 ? 1 : 0,
    winner: side === '1' ? 1 : 0,
    endsGame: (number < 2 && index === game.length - 1) || undefined,
    pressure: number === 1 && index === 7 ? 'break_point' : undefined,
    chance: 0.5 + number / 12 + (side === '1' ? -0.02 : 0.02),
  })),
);

function logOf({ score, name, sportId }: Match): LogEntry[] {
  const teams = name.split(' v ');
  if (!score) return sportId === 4 ? previewLog(teams) : [];
  if (score.sport !== 'cricket') return score.sport === 'soccer' ? soccerLog : tennisLog;
  return score.result ? playedLog : cricketLog(teams);
}

const FINISHED_AT = '2030-06-29T17:42:00Z';

export const outcomeOf = (
  { marketId, kind, name, type, params, runners, result }: Market,
  more: Partial<MarketOutcome> = {},
): MarketOutcome => ({
  marketId,
  kind,
  name,
  type,
  params,
  runners,
  result,
  closedAt: result && FINISHED_AT,
  ...more,
});

const settled = (
  marketId: number,
  type: Market['type'],
  params: Market['params'],
  result: Market['result'],
) => fancyOf(marketId, type, { team: HOME, innings: 1, ...params }, { status: 'closed', result });

/** The match of `playedLog`, with markets that its balls decided. */
export const played: Match = {
  ...finished,
  score: {
    ...(finished.score as Extract<Match['score'], { sport: 'cricket' }>),
    innings: playedInnings(playedLog).map(cardOf),
    result: { kind: 'win', winner: HOME, byRuns: 12, method: 'dls' },
  },
  markets: [
    ...finished.markets,
    settled(51, 'session_runs', { overs: 2 }, { runs: 21 }),
    settled(52, 'fall_of_wicket', { wicket: 1 }, { runs: 20 }),
    settled(53, 'session_runs', { team: AWAY, innings: 2, overs: 5 }, { void: true }),
  ],
};

const resultOf = (match: Match, more: Partial<MatchResult> = {}): MatchResult => ({
  ...match,
  finishedAt: FINISHED_AT,
  market: outcomeOf(match.markets[0]!),
  ...more,
});

const won = (names: string[], more: Partial<MarketOutcome> = {}) => ({
  name: names.join(' v '),
  market: outcomeOf(finished.markets[0]!, {
    runners: names.map((name, index) => ({ name, selectionId: 5000 + index })),
    ...more,
  }),
});

const results: MatchResult[] = [
  resultOf(played),
  resultOf(derby, {
    ...won(soccerScore.teams),
    gameId: 6,
    score: { ...soccerScore, state: 'finished', clock: null, alert: null },
  }),
  resultOf(finished, {
    ...won(tennisScore.players),
    gameId: 7,
    sportId: 2,
    competition: 'Harbour Open',
    score: {
      ...tennisScore,
      sets: [{ games: [7, 6] }, { games: [6, 3] }],
      result: { winner: 0, retired: false },
    },
  }),
  resultOf(derby, {
    ...won(['Old Quay', 'Northgate'], { resettled: true }),
    finishedAt: '2030-06-28T12:00:00Z',
  }),
];

function formOf({ name }: Match): MatchForm {
  const past = (side: string, rival: string, index: number) => ({
    gameId: 100 + index,
    name: `${side} v ${rival}`,
    playedAt: `2030-06-2${8 - index}T12:00:00Z`,
    winner: [side, rival, null][index % 3] ?? null,
    score: null,
  });
  const sides = name.split(' v ');
  return {
    sides: sides.map((side) => ({
      name: side,
      matches: ['Cliffside', 'Fenmoor', 'Redgate'].map((rival, index) => past(side, rival, index)),
    })),
    meetings: [past(sides[0]!, sides[1]!, 4)],
  };
}

/** The routes of the match centre, for these matches. */
export function centreApi(matches: Match[]) {
  const about = (answer: (match: Match, call: ApiCall) => unknown) => (call: ApiCall) => {
    const match = matches.find(({ gameId }) => String(gameId) === call.params.gameId);
    return match ? answer(match, call) : failure('MATCH_NOT_FOUND');
  };
  return {
    'GET /bet/matches/:gameId/log': about((match, { query }) => logOf(match).slice(Number(query.skip ?? 0))),
    'GET /bet/matches/:gameId/form': about(formOf),
    'GET /bet/results/:gameId': about(({ markets }) => ({
      markets: markets.map((market) => outcomeOf(market)),
    })),
    'GET /bet/results': { items: results, nextCursor: null },
  };
}
