import { type Amount, maxAmount, minAmount, subtract, ZERO } from '@pavilion/money';
import { type Card, rankOf, type Shoe, shoeOf } from '../cards';
import { floatsOfLink } from '../chain';
import { type ChipRules, type Chips, type ChipsRisk, totalOfChips } from '../chips';
import { payoutOf } from '../payout';
import { fromChain } from '../verifier';

export const ANDAR_BAHAR_SIDES = ['andar', 'bahar'] as const;
type AndarBaharSide = (typeof ANDAR_BAHAR_SIDES)[number];

/** What a winning stake of 1 returns, in hundredths. Andar is dealt first and wins 13 times in 25, so it pays less. */
export const ANDAR_BAHAR_PAYS: Record<AndarBaharSide, number> = { andar: 190, bahar: 200 };

/** An endless shoe needs a bound. One deal in nine million reaches it. */
export const MAX_ANDAR_BAHAR_CARDS = 200;

export interface AndarBaharDeal {
  readonly joker: Card;
  /** In the order dealt: Andar, Bahar, Andar... */
  readonly cards: readonly Card[];
  /** Null if no card matched, which returns the stakes. */
  readonly winner: AndarBaharSide | null;
}

export function dealAndarBahar(shoe: Shoe): AndarBaharDeal {
  const joker = shoe();
  const cards: Card[] = [];
  while (cards.length < MAX_ANDAR_BAHAR_CARDS) {
    const card = shoe();
    cards.push(card);
    if (rankOf(card) === rankOf(joker)) return { joker, cards, winner: cards.length % 2 ? 'andar' : 'bahar' };
  }
  return { joker, cards, winner: null };
}

export const andarBaharPayout = (chips: Chips, winner: AndarBaharSide | null): Amount =>
  winner ? payoutOf(chips.get(winner) ?? ZERO, ANDAR_BAHAR_PAYS[winner]) : totalOfChips(chips);

export function andarBaharRisk(chips: Chips): ChipsRisk {
  const [andar, bahar] = [chips.get('andar') ?? ZERO, chips.get('bahar') ?? ZERO];
  const payouts = [andarBaharPayout(chips, 'andar'), andarBaharPayout(chips, 'bahar')] as const;
  return {
    bestPayout: maxAmount(...payouts),
    risked: subtract(totalOfChips(chips), minAmount(...payouts)),
    qualifying: subtract(maxAmount(andar, bahar), minAmount(andar, bahar)),
  };
}

export const andarBaharChips: ChipRules<AndarBaharDeal> = {
  spots: new Set<string>(ANDAR_BAHAR_SIDES),
  risk: andarBaharRisk,
  payout: (chips, { winner }) => andarBaharPayout(chips, winner),
};

export const andarBaharVerifier = fromChain((link) => dealAndarBahar(shoeOf(floatsOfLink(link))));

const FIRST_CARD_MS = 1400;
const SLOW_CARDS = 12;
const SLOW_CARD_MS = 550;
const FAST_CARD_MS = 280;

/** When the card at this index lands, from the close of betting. A long deal speeds up. */
export const andarBaharCardAtMs = (index: number): number =>
  FIRST_CARD_MS + Math.min(index, SLOW_CARDS) * SLOW_CARD_MS + Math.max(0, index - SLOW_CARDS) * FAST_CARD_MS;
