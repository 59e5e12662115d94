import type { FootballFrame } from '@pavilion/contract/sportsbook';
import { type Draw, itemAt, pick, type Side } from '@pavilion/simulators';
import {
  between,
  cardOf,
  type Chance,
  drawEntrants,
  type Game,
  type MarketRule,
  overAndUnder,
  rounded,
} from './game';

const CLUBS = [
  'Larkmoor City',
  'Port Juniper',
  'Saltfen Rovers',
  'Ember Vale',
  'Thistlewick',
  'Marlbay United',
  'Foxglove Town',
  'Quillford',
  'Dunlin Athletic',
  'Mossgate',
];
const MOVES = 18;
const GOALS_LINE = 2.5;
const PITCH = { length: 105, middle: 34 };
const CENTRE = { x: PITCH.length / 2, y: PITCH.middle };
const MISSES = ['saved', 'wide', 'tackled'] as const;

type Score = [number, number];
type Call = FootballFrame['call'];

interface Form {
  /** The chance that a move is the home side's. */
  readonly homeShare: number;
  /** Each side's chance of scoring from a move. */
  readonly finishing: readonly number[];
}

const factorial = (count: number): number => (count === 0 ? 1 : count * factorial(count - 1));

function everyScore({ homeShare, finishing }: Form): Chance<Score>[] {
  const [home, away] = [homeShare * itemAt(finishing, 0), (1 - homeShare) * itemAt(finishing, 1)];
  const term = (chance: number, count: number): number => chance ** count / factorial(count);
  const upTo = (most: number): number[] => [...Array(most + 1).keys()];
  return upTo(MOVES).flatMap((scored) =>
    upTo(MOVES - scored).map((conceded): Chance<Score> => ({
      outcome: [scored, conceded],
      chance:
        factorial(MOVES) *
        term(home, scored) *
        term(away, conceded) *
        term(1 - home - away, MOVES - scored - conceded),
    })),
  );
}

const rulesFor = (clubs: string[]): MarketRule<Score>[] => [
  {
    id: 'winner',
    name: 'Winner',
    type: 'match_winner',
    selections: [
      { name: itemAt(clubs, 0), wins: ([home, away]) => home > away },
      { name: 'Draw', role: 'draw', wins: ([home, away]) => home === away },
      { name: itemAt(clubs, 1), wins: ([home, away]) => home < away },
    ],
  },
  {
    id: 'goals',
    name: 'Total goals',
    type: 'over_under',
    params: { line: GOALS_LINE },
    selections: overAndUnder(GOALS_LINE, ([home, away]) => home + away),
  },
  {
    id: 'both_score',
    name: 'Both teams to score',
    type: 'both_teams_to_score',
    selections: [
      { name: 'Yes', role: 'yes', wins: (score) => !score.includes(0) },
      { name: 'No', role: 'no', wins: (score) => score.includes(0) },
    ],
  },
];

/** Five touches, for a side playing to the right. The first four are drawn alike however the move ends. */
function touchesOf(ending: Call, isKickOff: boolean, draw: Draw): [Call, number, number][] {
  const wing = draw() < 0.5 ? -1 : 1;
  const across = (low: number, high: number): number => PITCH.middle + wing * between(draw, low, high);
  const finish: Partial<Record<Call, [number, number]>> = {
    goal: [107, across(0, 3)],
    saved: [102, across(0, 3)],
    wide: [108, across(7, 13)],
  };
  return [
    isKickOff ? ['kick_off', CENTRE.x, CENTRE.y] : ['possession', between(draw, 40, 58), across(-22, 22)],
    ['possession', between(draw, 52, 68), across(-24, 10)],
    ['attack', between(draw, 72, 92), across(14, 29)],
    ['attack', between(draw, 86, 96), across(-9, 9)],
    [ending, ...(finish[ending] ?? [between(draw, 74, 84), across(-18, 18)])],
  ];
}

function playMatch({ homeShare, finishing }: Form, secret: Draw): FootballFrame[] {
  let goals: FootballFrame['goals'] = [];
  const frames: FootballFrame[] = [];
  for (let move = 0; move < MOVES; move++) {
    const side: Side = secret() < homeShare ? 0 : 1;
    const ending = secret() < itemAt(finishing, side) ? 'goal' : pick(MISSES, secret);
    const isKickOff = move % (MOVES / 2) === 0 || frames.at(-1)?.call === 'goal';
    for (const [call, x, y] of touchesOf(ending, isKickOff, secret)) {
      const minute = frames.length + 1;
      if (call === 'goal') goals = [...goals, { minute, side }];
      const ball = { x: rounded(side === 0 ? x : PITCH.length - x), y: rounded(y) };
      frames.push({ game: 'football', minute, side, call, goals, ball });
    }
  }
  frames.push({ game: 'football', minute: frames.length, side: 0, call: 'full_time', goals, ball: CENTRE });
  return frames;
}

/** Eighteen moves in ninety seconds, each drawn by itself. */
export const football: Game = {
  cycleMs: 110_000,
  card(draw) {
    const clubs = drawEntrants(CLUBS, 2, draw);
    const form = {
      homeShare: 0.53 + 0.12 * (itemAt(clubs, 0).strength - itemAt(clubs, 1).strength),
      finishing: clubs.map(({ strength }) => 0.12 + 0.08 * strength),
    };
    const chances = everyScore(form);
    const card = cardOf({
      entrants: clubs,
      rulesFor,
      chances,
      play(secret) {
        const frames = playMatch(form, secret);
        const goalsOf = (side: Side): number =>
          frames.filter((frame) => frame.call === 'goal' && frame.side === side).length;
        const score: Score = [goalsOf(0), goalsOf(1)];
        return { frames, result: { score }, outcome: score };
      },
    });
    return { ...card, scores: chances.map(({ outcome, chance }) => ({ goals: outcome, chance })) };
  },
};
