import type { BookMarketName, BookSelectionName } from '@pavilion/contract/sportsbook';
import type { Pair } from '@pavilion/simulators';
import { chancesOf, type Claim, pricedChance, type ScoreChance } from './claims';

export interface ScoreMarket extends BookMarketName {
  /** Ends its key, after that of the match's result. */
  readonly suffix: string;
  readonly selections: readonly (BookSelectionName & { selectionId: number; claim: Claim })[];
}

const DRAW = { name: 'Draw', role: 'draw' } as const;
/** The home side's, in halves of a goal. A handicap of 0 is draw no bet. */
const HANDICAPS = Array.from({ length: 41 }, (_, step) => step / 2 - 10).filter((line) => line !== 0);
/** A handicap is listed while each side has this chance, and a score while it has that. */
const LEAST_HANDICAP_CHANCE = 0.15;
const LEAST_SCORE_CHANCE = 0.003;

const signed = (line: number): string => `${line < 0 ? '−' : '+'}${Math.abs(line)}`;

/** Who wins is all that these need. */
export function resultMarkets([home, away]: Pair<string>): ScoreMarket[] {
  const pairs: [BookSelectionName[], Claim][] = [
    [[{ name: home }, DRAW], { kind: 'lead', side: 0, start: 0.5 }],
    [[{ name: home }, { name: away }], { kind: 'draw', is: false }],
    [[{ name: away }, DRAW], { kind: 'lead', side: 1, start: 0.5 }],
  ];
  return [
    {
      suffix: 'dc',
      name: 'Double Chance',
      type: 'double_chance',
      selections: pairs.map(([either, claim], selectionId) => ({
        name: either.map(({ name }) => name).join(' or '),
        either,
        selectionId,
        claim,
      })),
    },
    {
      suffix: 'dnb',
      name: 'Draw No Bet',
      type: 'draw_no_bet',
      selections: [
        { selectionId: 0, name: home, claim: { kind: 'lead', side: 0, start: 0 } },
        { selectionId: 1, name: away, claim: { kind: 'lead', side: 1, start: 0 } },
      ],
    },
  ];
}

export const handicaps = ([home, away]: Pair<string>, scores: readonly ScoreChance[]): ScoreMarket[] =>
  HANDICAPS.flatMap((line): ScoreMarket[] => {
    const claim = { kind: 'lead', side: 0, start: line } as const;
    const chance = pricedChance(chancesOf([claim], scores));
    if (Math.min(chance, 1 - chance) < LEAST_HANDICAP_CHANCE) return [];
    const selections: ScoreMarket['selections'] = [
      { selectionId: 0, name: `${home} ${signed(line)}`, claim },
      { selectionId: 1, name: `${away} ${signed(-line)}`, claim: { kind: 'lead', side: 1, start: -line } },
    ];
    const suffix = `h${line < 0 ? 'm' : 'p'}${Math.abs(line) * 10}`;
    return [{ suffix, name: 'Handicap', type: 'handicap', params: { line }, selections }];
  });

/** A score's id is 100 times the home side's goals plus the away side's. */
export const correctScore = (scores: readonly ScoreChance[]): ScoreMarket => ({
  suffix: 'cs',
  name: 'Correct Score',
  type: 'correct_score',
  selections: scores
    .filter(({ chance }) => chance >= LEAST_SCORE_CHANCE)
    .map(({ goals }) => ({
      selectionId: 100 * goals[0] + goals[1],
      name: goals.join('–'),
      claim: { kind: 'score', goals },
    })),
});
