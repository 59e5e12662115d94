import { failure, never } from '@pavilion/testing-web';
import { shared, story } from '../../../test/game-stories';
import { sharedState } from '../../../test/mock-tables';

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
