import { baccarat, dragonTiger, type DuelDeal, teenPatti } from '@pavilion/fairness';
import { shared, story } from './game-stories';
import { resultOf, sharedState } from './mock-tables';
import { refused, returnOf, settled } from './outcome-stories';

const DUELS = { baccarat, 'dragon-tiger': dragonTiger, 'teen-patti': teenPatti };

export function duelStories(gameId: keyof typeof DUELS) {
  const { sides, pays } = DUELS[gameId];
  const { winner } = resultOf(gameId) as DuelDeal;
  const betOn = (spot: string) => ({
    view: { chips: { [spot]: 1 } },
    payout: (pays[spot]![winner] ?? 0) / 100,
  });
  const totals = { [sides[0]]: 250, [sides[1]]: 10 };
  return {
    dealt: story(gameId, returnOf(gameId), shared(gameId, sharedState(gameId, 'over', totals))),
    win: settled(gameId, betOn(winner)),
    loss: settled(gameId, betOn(sides.find((side) => side !== winner)!)),
    refusal: refused(gameId, 'button[data-side]'),
  };
}
