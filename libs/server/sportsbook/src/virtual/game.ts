import type {
  BookMarketName,
  BookSelectionName,
  VirtualFrame,
  VirtualResult,
} from '@pavilion/contract/sportsbook';
import { type Draw, itemAt } from '@pavilion/simulators';
import type { ScoreChance } from '../scores/claims';

interface VirtualMarket extends BookMarketName {
  readonly id: string;
  /** A selection's id is its index. */
  readonly selections: readonly (BookSelectionName & { chance: number })[];
}

export interface Played {
  readonly frames: readonly VirtualFrame[];
  readonly result: VirtualResult;
  /** The winning selections of each market, by its id. */
  readonly winners: Readonly<Record<string, readonly number[]>>;
}

/** What everyone may know of an event before it starts. */
export interface Card {
  readonly name: string;
  readonly entrants: string[];
  readonly markets: readonly VirtualMarket[];
  /** Of soccer, for its score markets. */
  readonly scores?: readonly ScoreChance[];
  play(secret: Draw): Played;
}

export interface Game {
  /** From one start to the next. */
  readonly cycleMs: number;
  /** `number` counts its events. */
  card(draw: Draw, number: number): Card;
}

/** A selection is a question about the outcome, so its chance and its result cannot disagree. */
export interface MarketRule<Outcome> extends BookMarketName {
  readonly id: string;
  readonly selections: readonly (BookSelectionName & { wins(outcome: Outcome): boolean })[];
}

export interface Chance<Outcome> {
  readonly outcome: Outcome;
  readonly chance: number;
}

interface Contest<Outcome> {
  /** The entrants' names, unless given. */
  readonly name?: string;
  readonly entrants: readonly Entrant[];
  readonly chances: readonly Chance<Outcome>[];
  rulesFor(names: string[]): MarketRule<Outcome>[];
  play(secret: Draw): Omit<Played, 'winners'> & { outcome: Outcome };
}

export function cardOf<Outcome>({ name, chances, ...contest }: Contest<Outcome>): Card {
  const entrants = contest.entrants.map((entrant) => entrant.name);
  const rules = contest.rulesFor(entrants);
  return {
    name: name ?? entrants.join(' v '),
    entrants,
    markets: rules.map((rule) => ({
      ...rule,
      selections: rule.selections.map(({ wins, ...names }) => ({
        ...names,
        chance: chances.reduce((sum, { outcome, chance }) => (wins(outcome) ? sum + chance : sum), 0),
      })),
    })),
    play(secret) {
      const { outcome, ...played } = contest.play(secret);
      const winners = rules.map(
        ({ id, selections }) =>
          [id, selections.flatMap(({ wins }, index) => (wins(outcome) ? index : []))] as const,
      );
      return { ...played, winners: Object.fromEntries(winners) };
    },
  };
}

export const overAndUnder = <Outcome>(
  line: number,
  count: (outcome: Outcome) => number,
): MarketRule<Outcome>['selections'] => [
  { name: `Over ${line}`, role: 'over', wins: (outcome) => count(outcome) > line },
  { name: `Under ${line}`, role: 'under', wins: (outcome) => count(outcome) < line },
];

export const between = (draw: Draw, low: number, high: number): number => low + draw() * (high - low);

export const rounded = (value: number, decimals = 1): number => Number(value.toFixed(decimals));

export function shuffled<Item>(items: readonly Item[], draw: Draw): Item[] {
  const left = [...items];
  return items.flatMap(() => left.splice(Math.floor(draw() * left.length), 1));
}

interface Entrant {
  readonly name: string;
  /** From 0 for the weakest to 1 for the strongest. */
  readonly strength: number;
}

/** From a league listed strongest first, so that a name's results say something of its next price. */
export function drawEntrants(league: readonly string[], count: number, draw: Draw): Entrant[] {
  const ranks = shuffled([...league.keys()], draw).slice(0, count);
  return ranks.map((rank) => ({
    name: itemAt(league, rank),
    strength: 0.8 * (1 - rank / (league.length - 1)) + 0.2 * draw(),
  }));
}
