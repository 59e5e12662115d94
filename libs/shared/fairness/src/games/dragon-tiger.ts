import { type Card, DECK, RANKS, rankOf, shoeOf } from '../cards';
import { type Duel, TIE, winnerOf } from '../duel';

const SIDES = ['dragon', 'tiger'] as const;

/** The ace is lowest. */
const heightOf = (card: Card): number => (RANKS.indexOf(rankOf(card)) + 1) % RANKS.length;
const winnerBetween = (dragon: Card, tiger: Card): string =>
  winnerOf(SIDES, heightOf(dragon), heightOf(tiger));

export const dragonTiger: Duel = {
  sides: SIDES,
  pays: { dragon: { dragon: 200, [TIE]: 50 }, [TIE]: { [TIE]: 1200 }, tiger: { tiger: 200, [TIE]: 50 } },
  deal(floats) {
    const shoe = shoeOf(floats);
    const [dragon, tiger] = [shoe(), shoe()];
    return { hands: [[dragon], [tiger]], winner: winnerBetween(dragon, tiger) };
  },
  chances() {
    const winners = DECK.flatMap((dragon) => DECK.map((tiger) => winnerBetween(dragon, tiger)));
    const shareOf = (winner: string): number =>
      winners.filter((each) => each === winner).length / winners.length;
    return Object.fromEntries([...SIDES, TIE].map((winner) => [winner, shareOf(winner)]));
  },
  cardMs: 1400,
};
