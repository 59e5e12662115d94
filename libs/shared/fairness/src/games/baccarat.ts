import { type Card, DECK, RANKS, rankOf, type Shoe, shoeOf } from '../cards';
import { type Duel, type DuelDeal, TIE, winnerOf } from '../duel';

const SIDES = ['player', 'banker'] as const;

function pointsOf(card: Card): number {
  const rank = rankOf(card);
  return rank === 'A' ? 1 : RANKS.indexOf(rank) < 8 ? Number(rank) : 0;
}

export const baccaratTotal = (hand: readonly Card[]): number =>
  hand.reduce((total, card) => total + pointsOf(card), 0) % 10;

const isNatural = (total: number): boolean => total >= 8;
const playerDraws = (player: number, banker: number): boolean => player <= 5 && !isNatural(banker);

/** By the banker's total from 3: the points of the player's third card on which it draws. */
const BANKER_DRAWS_ON: Readonly<Record<number, readonly number[]>> = {
  3: [0, 1, 2, 3, 4, 5, 6, 7, 9],
  4: [2, 3, 4, 5, 6, 7],
  5: [4, 5, 6, 7],
  6: [6, 7],
};

function bankerDraws(player: number, banker: number, third: number | undefined): boolean {
  if (third === undefined) return banker <= 5 && !isNatural(player);
  return banker <= 2 || (BANKER_DRAWS_ON[banker]?.includes(third) ?? false);
}

export function dealBaccarat(shoe: Shoe): DuelDeal {
  const [player, banker] = [[shoe()], [shoe()]];
  player.push(shoe());
  banker.push(shoe());
  const totals = [baccaratTotal(player), baccaratTotal(banker)] as const;
  const third = playerDraws(...totals) ? shoe() : undefined;
  if (third) player.push(third);
  if (bankerDraws(...totals, third && pointsOf(third))) banker.push(shoe());
  return { hands: [player, banker], winner: winnerOf(SIDES, baccaratTotal(player), baccaratTotal(banker)) };
}

/** Points and their chances. */
type Spread = [points: number, chance: number][];

function chances(): Record<string, number> {
  const byPoints = (points: number[]): Spread =>
    Array.from({ length: 10 }, (_, each) => [
      each,
      points.filter((one) => one === each).length / points.length,
    ]);
  const card = byPoints(DECK.map(pointsOf));
  const pair = byPoints(DECK.flatMap((one) => DECK.map((other) => baccaratTotal([one, other]))));
  const none: Spread = [[0, 1]];
  const found: Record<string, number> = {};
  for (const [player, playerChance] of pair) {
    for (const [banker, bankerChance] of pair) {
      const draws = playerDraws(player, banker);
      for (const [third, thirdChance] of draws ? card : none) {
        for (const [last, lastChance] of bankerDraws(player, banker, draws ? third : undefined)
          ? card
          : none) {
          const winner = winnerOf(SIDES, (player + third) % 10, (banker + last) % 10);
          found[winner] = (found[winner] ?? 0) + playerChance * bankerChance * thirdChance * lastChance;
        }
      }
    }
  }
  return found;
}

export const baccarat: Duel = {
  sides: SIDES,
  pays: { player: { player: 200, [TIE]: 100 }, [TIE]: { [TIE]: 900 }, banker: { banker: 195, [TIE]: 100 } },
  deal: (floats) => dealBaccarat(shoeOf(floats)),
  chances,
  cardMs: 900,
};
