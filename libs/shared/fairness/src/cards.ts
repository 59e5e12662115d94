import type { Floats } from './stream';

export const RANKS = ['2', '3', '4', '5', '6', '7', '8', '9', 'T', 'J', 'Q', 'K', 'A'] as const;
/** Diamonds, hearts, spades and clubs. */
const SUITS = ['d', 'h', 's', 'c'] as const;

type Rank = (typeof RANKS)[number];
export type Suit = (typeof SUITS)[number];
/** Such as `Th`, the ten of hearts. */
export type Card = `${Rank}${Suit}`;

/** Gives the next card each time. Cards are drawn with replacement, so it never runs out. */
export type Shoe = () => Card;

export const DECK = RANKS.flatMap((rank) => SUITS.map((suit): Card => `${rank}${suit}`));

const cardOf = (float: number): Card => DECK[Math.floor(float * DECK.length)] as Card;
export const rankOf = (card: Card): Rank => card[0] as Rank;
export const suitOf = (card: Card): Suit => card[1] as Suit;

export const shoeOf =
  (floats: Floats): Shoe =>
  () =>
    cardOf(floats());
