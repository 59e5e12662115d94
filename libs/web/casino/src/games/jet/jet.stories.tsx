import { shared, story } from '../../../test/game-stories';
import { roundWith, sharedState } from '../../../test/mock-tables';

export default { title: 'Casino/Games/Jet' };

export const JetInFlight = story(
  'jet',
  99,
  shared('jet', sharedState('jet', 'running')),
  roundWith({ view: { number: 13, target: 500 } }),
);
