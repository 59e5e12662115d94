import { ANDAR_BAHAR_PAYS, type AndarBaharDeal } from '@pavilion/fairness';
import { failure, never } from '@pavilion/testing-web';
import { refused, settled } from '../../../test/outcome-stories';
import { shared, story } from '../../../test/game-stories';
import { resultOf, sharedState } from '../../../test/mock-tables';

export default { title: 'Casino/Games/Andar Bahar' };

export const AndarBaharDealt = story(
  'andar-bahar',
  96,
  shared('andar-bahar', sharedState('andar-bahar', 'over', { andar: 250, bahar: 10 })),
);
export const TableLoading = story('andar-bahar', 96, shared('andar-bahar', never));
export const TableFailed = story(
  'andar-bahar',
  96,
  shared('andar-bahar', () => failure('INTERNAL')),
);

const winner = (resultOf('andar-bahar') as AndarBaharDeal).winner ?? 'andar';
const loser = winner === 'andar' ? 'bahar' : 'andar';

export const Win = settled('andar-bahar', {
  view: { chips: { [winner]: 1 } },
  payout: ANDAR_BAHAR_PAYS[winner] / 100,
});
export const Loss = settled('andar-bahar', { view: { chips: { [loser]: 1 } }, payout: 0 });
export const Refusal = refused('andar-bahar', 'button[data-side=andar]');
