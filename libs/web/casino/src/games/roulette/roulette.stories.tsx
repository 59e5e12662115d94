import type { WireChips } from '@pavilion/fairness';
import { ON_17, played, refused } from '../../../test/outcome-stories';
import { story } from '../../../test/game-stories';
import { spinOf } from '../../../test/mock-tables';

export default { title: 'Casino/Games/Roulette' };

export const Roulette = story('roulette', 97.3, () => {
  let roundId = 0;
  return {
    'POST /casino/play': ({ body }) => {
      const { stake, choice } = body as { stake: number; choice: { chips: WireChips } };
      return spinOf(++roundId, stake, choice.chips);
    },
  };
});

export const Win = played('roulette', { view: { chips: { 17: 1 }, result: 17 }, payout: 36 }, ON_17);
export const Loss = played('roulette', { view: { chips: { 17: 1 }, result: 32 }, payout: 0 }, ON_17);
export const Refusal = refused('roulette', ON_17);
