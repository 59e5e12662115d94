import type { SharedGameId } from '@pavilion/contract/casino';
import {
  type AndarBaharDeal,
  type ChainLink,
  crashPoint,
  dealAndarBahar,
  floatsOfLink,
  rouletteNumber,
  shoeOf,
} from '@pavilion/fairness';

const cardsOf = ({ joker, cards, winner }: AndarBaharDeal): string => [joker, ...cards, winner].join();

export const isSameDeal = (one: unknown, other: unknown): boolean =>
  cardsOf(one as AndarBaharDeal) === cardsOf(other as AndarBaharDeal);

export function isResultOf(gameId: SharedGameId, link: ChainLink, result: unknown): boolean {
  if (gameId === 'jet') return crashPoint(link) === result;
  const floats = floatsOfLink(link);
  return gameId.startsWith('andar-bahar')
    ? isSameDeal(dealAndarBahar(shoeOf(floats)), result)
    : rouletteNumber(floats()) === result;
}
