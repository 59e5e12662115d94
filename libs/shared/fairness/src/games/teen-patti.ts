import { type Card, DECK, RANKS, rankOf, suitOf } from '../cards';
import { combinations } from '../combinations';
import { type Duel, TIE, winnerOf } from '../duel';
import { drawFrom } from '../stream';

const SIDES = ['a', 'b'] as const;

/** From the weakest. */
const TEEN_PATTI_HANDS = ['high', 'pair', 'colour', 'sequence', 'pure', 'trail'] as const;
type TeenPattiHand = (typeof TEEN_PATTI_HANDS)[number];

const ACE = RANKS.length - 1;

/** The kind of a hand of three, and a number that is higher for a stronger one. Suits break no tie. */
export function rateTeenPatti(hand: readonly Card[]): { kind: TeenPattiHand; strength: number } {
  const [top = 0, middle = 0, low = 0] = hand
    .map((card) => RANKS.indexOf(rankOf(card)))
    .sort((a, b) => b - a);
  const isColour = new Set(hand.map(suitOf)).size === 1;
  // With its ace read as high, A-2-3 falls between A-K-Q and K-Q-J, which is its place.
  const isRun = (top - middle === 1 && middle - low === 1) || (top === ACE && middle === 1 && low === 0);
  const rated = (kind: TeenPattiHand, ...ranks: number[]): ReturnType<typeof rateTeenPatti> => ({
    kind,
    strength: ranks.reduce((total, rank) => total * RANKS.length + rank, TEEN_PATTI_HANDS.indexOf(kind)),
  });
  if (top === low) return rated('trail', top, top, top);
  if (isRun) return rated(isColour ? 'pure' : 'sequence', top, middle, low);
  if (top === middle || middle === low) return rated('pair', middle, middle, top === middle ? low : top);
  return rated(isColour ? 'colour' : 'high', top, middle, low);
}

/** The sides are alike, so only ties need counting: the pairs of equal hands that share no card. */
function chances(): Record<string, number> {
  const equals = new Map<number, [number, number, number][]>();
  for (let a = 0; a < DECK.length; a++) {
    for (let b = 0; b < a; b++) {
      for (let c = 0; c < b; c++) {
        const { strength } = rateTeenPatti([a, b, c].map((index) => DECK[index] as Card));
        if (!equals.get(strength)?.push([a, b, c])) equals.set(strength, [[a, b, c]]);
      }
    }
  }
  let ties = 0;
  for (const hands of equals.values())
    for (const [a, b, c] of hands) ties += hands.filter((other) => isApart(other, a, b, c)).length;
  const tie = ties / Number(combinations(DECK.length, 3) * combinations(DECK.length - 3, 3));
  return { a: (1 - tie) / 2, b: (1 - tie) / 2, [TIE]: tie };
}

const isApart = (hand: readonly number[], a: number, b: number, c: number): boolean =>
  !hand.includes(a) && !hand.includes(b) && !hand.includes(c);

export const teenPatti: Duel = {
  sides: SIDES,
  pays: { a: { a: 198, [TIE]: 100 }, b: { b: 198, [TIE]: 100 } },
  deal(floats) {
    const cards = drawFrom(DECK, 6, floats);
    const [a, b] = [cards.filter((_, at) => at % 2 === 0), cards.filter((_, at) => at % 2 === 1)];
    return { hands: [a, b], winner: winnerOf(SIDES, rateTeenPatti(a).strength, rateTeenPatti(b).strength) };
  },
  chances,
  cardMs: 800,
};
