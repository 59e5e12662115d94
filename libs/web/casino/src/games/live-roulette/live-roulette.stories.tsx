import { shared, story } from '../../../test/game-stories';
import { sharedState } from '../../../test/mock-tables';

export default { title: 'Casino/Games/Auto Roulette' };

export const AutoRoulette = story(
  'live-roulette',
  97.3,
  shared('live-roulette', sharedState('live-roulette', 'betting', { red: 250, 17: 10 })),
);
