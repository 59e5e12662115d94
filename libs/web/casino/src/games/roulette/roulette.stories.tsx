import type { WireChips } from '@pavilion/fairness';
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
