import { ARENA_ROUNDS_TO_WIN, type ArenaFrame } from '@pavilion/contract/sportsbook';
import { itemAt, type Side } from '@pavilion/simulators';
import { stageRound } from './arena-round';
import { cardOf, type Chance, drawEntrants, type Game, type MarketRule, overAndUnder } from './game';

const TEAMS = [
  'Neon Herons',
  'Static Foxes',
  'Quartz Mantis',
  'Pixel Wardens',
  'Ion Badgers',
  'Glitch Otters',
  'Vector Moths',
  'Cobalt Geckos',
  'Prism Jackals',
  'Turbo Newts',
];
const ROUNDS_LINE = 7.5;

/** The winner of each round. */
type Rounds = readonly Side[];

const wonBy = (rounds: Rounds, side: Side): number => rounds.filter((winner) => winner === side).length;
const isOver = (rounds: Rounds): boolean =>
  Math.max(wonBy(rounds, 0), wonBy(rounds, 1)) === ARENA_ROUNDS_TO_WIN;

function everyMatch(roundChance: number, rounds: Rounds = [], chance = 1): Chance<Rounds>[] {
  if (isOver(rounds)) return [{ outcome: rounds, chance }];
  return [
    ...everyMatch(roundChance, [...rounds, 0], chance * roundChance),
    ...everyMatch(roundChance, [...rounds, 1], chance * (1 - roundChance)),
  ];
}

const rulesFor = (teams: string[]): MarketRule<Rounds>[] => [
  {
    id: 'winner',
    name: 'Winner',
    type: 'match_winner',
    selections: teams.map((name, side) => ({ name, wins: (rounds) => rounds.at(-1) === side })),
  },
  {
    id: 'first_round',
    name: 'First round',
    type: 'first_round',
    selections: teams.map((name, side) => ({ name, wins: (rounds) => rounds[0] === side })),
  },
  {
    id: 'rounds',
    name: 'Total rounds',
    type: 'total_rounds',
    params: { line: ROUNDS_LINE },
    selections: overAndUnder(ROUNDS_LINE, (rounds) => rounds.length),
  },
];

/** Five against five, and the first to five rounds wins. Each round is drawn by itself, with the same chance. */
export const arena: Game = {
  cycleMs: 120_000,
  card(draw) {
    const teams = drawEntrants(TEAMS, 2, draw);
    const roundChance = 0.5 + 0.14 * (itemAt(teams, 0).strength - itemAt(teams, 1).strength);
    return cardOf({
      entrants: teams,
      rulesFor,
      chances: everyMatch(roundChance),
      play(secret) {
        const rounds: Side[] = [];
        const frames: ArenaFrame[] = [];
        while (!isOver(rounds)) {
          const winner = secret() < roundChance ? 0 : 1;
          frames.push(...stageRound([...rounds], winner, secret));
          rounds.push(winner);
        }
        return { frames, result: { score: [wonBy(rounds, 0), wonBy(rounds, 1)] }, outcome: rounds };
      },
    });
  },
};
