import { type Card, rankOf, type Shoe, shoeOf } from '../cards';
import { take } from '../stream';
import { fromSeeds } from '../verifier';

export const BLACKJACK_MOVES = ['hit', 'stand', 'double', 'split'] as const;
export type BlackjackMove = (typeof BLACKJACK_MOVES)[number];
type HandOutcome = 'blackjack' | 'win' | 'push' | 'lose' | 'bust';

export interface BlackjackHand {
  cards: Card[];
  isDoubled: boolean;
  /** Null until the round is over. */
  outcome: HandOutcome | null;
}

/** All that the player may know: the hole card is not in it until the round is over. */
export interface BlackjackTable {
  hands: BlackjackHand[];
  dealer: Card[];
  /** The hand to be played, or null when the round is over. */
  active: number | null;
  /** The moves allowed now. */
  allowed: BlackjackMove[];
}

export interface BlackjackView extends BlackjackTable {
  moves: BlackjackMove[];
}

const DEALER_STANDS_ON = 17;
/** What a hand returns, in halves of its stake. */
const HALVES: Record<HandOutcome, number> = { blackjack: 5, win: 4, push: 2, lose: 0, bust: 0 };

/** An ace is 1 here: `handValue` decides when it is 11. */
export const cardPoints = (card: Card): number => (rankOf(card) === 'A' ? 1 : Number(rankOf(card)) || 10);

export function handValue(cards: readonly Card[]): { total: number; isSoft: boolean } {
  const hard = cards.reduce((total, card) => total + cardPoints(card), 0);
  const isSoft = hard <= 11 && cards.some((card) => cardPoints(card) === 1);
  return { total: isSoft ? hard + 10 : hard, isSoft };
}

const totalOf = (cards: readonly Card[]): number => handValue(cards).total;
const isNatural = (cards: readonly Card[]): boolean => cards.length === 2 && totalOf(cards) === 21;
const handOf = (...cards: Card[]): BlackjackHand => ({ cards, isDoubled: false, outcome: null });

function allowedMoves({ cards }: BlackjackHand, isSplit: boolean): BlackjackMove[] {
  if (cards.length > 2) return ['hit', 'stand'];
  const isPair = new Set(cards.map(cardPoints)).size === 1;
  return isPair && !isSplit ? [...BLACKJACK_MOVES] : ['hit', 'stand', 'double'];
}

function outcomeOf(cards: Card[], dealer: Card[], isSplit: boolean): HandOutcome {
  const [mine, theirs] = [totalOf(cards), totalOf(dealer)];
  if (mine > 21) return 'bust';
  if (!isSplit && isNatural(cards)) return isNatural(dealer) ? 'push' : 'blackjack';
  if (theirs > 21 || mine > theirs) return 'win';
  return mine === theirs ? 'push' : 'lose';
}

/**
 * Deals two cards to the player and two to the dealer, and asks for each move. It stops at the first
 * question that gets no answer, so a round is stored as its moves alone and played again from its seeds.
 */
export function playBlackjack(
  shoe: Shoe,
  nextMove: (table: BlackjackTable) => BlackjackMove | undefined,
): BlackjackTable {
  const first = handOf(shoe(), shoe());
  const hands = [first];
  const dealer = [shoe(), shoe()];
  const isDecided = isNatural(first.cards) || isNatural(dealer);

  for (const [active, hand] of isDecided ? [] : hands.entries()) {
    for (;;) {
      const isSplit = hands.length > 1;
      if (hand.cards.length === 1) hand.cards.push(shoe());
      const isSplitAce = isSplit && cardPoints(hand.cards[0] as Card) === 1;
      if (isSplitAce || hand.isDoubled || totalOf(hand.cards) >= 21) break;

      const table = { hands, dealer: dealer.slice(0, 1), active, allowed: allowedMoves(hand, isSplit) };
      const move = nextMove(table);
      if (move === undefined) return table;
      if (!table.allowed.includes(move)) throw new RangeError(`This hand cannot ${move}`);
      if (move === 'stand') break;
      if (move === 'split') hands.push(handOf(...hand.cards.splice(1)));
      else hand.cards.push(shoe());
      hand.isDoubled = move === 'double';
    }
  }

  const mustDraw = !isDecided && hands.some(({ cards }) => totalOf(cards) <= 21);
  while (mustDraw && totalOf(dealer) < DEALER_STANDS_ON) dealer.push(shoe());
  for (const hand of hands) hand.outcome = outcomeOf(hand.cards, dealer, hands.length > 1);
  return { hands, dealer, active: null, allowed: [] };
}

export function replayBlackjack(shoe: Shoe, moves: readonly BlackjackMove[]): BlackjackTable {
  let played = 0;
  return playBlackjack(shoe, () => moves[played++]);
}

const stakesOn = (hand: BlackjackHand): number => (hand.isDoubled ? 2 : 1);

/** How many times the first stake is on the table: 1 to 4. */
export const blackjackStakes = ({ hands }: BlackjackTable): number =>
  hands.reduce((stakes, hand) => stakes + stakesOn(hand), 0);

/** What the round returns, in halves of the first stake. */
export const blackjackHalves = ({ hands }: BlackjackTable): number =>
  hands.reduce((halves, hand) => halves + (hand.outcome ? HALVES[hand.outcome] * stakesOn(hand) : 0), 0);

export const cardsVerifier = fromSeeds((floats, option) => take(option('count'), shoeOf(floats)), {
  count: { min: 1, max: 60, initial: 12 },
});
