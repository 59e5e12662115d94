import { refused, settled } from '../../../test/outcome-stories';
import { shared, story } from '../../../test/game-stories';
import { roundWith, sharedState } from '../../../test/mock-tables';

export default { title: 'Casino/Games/Jet' };

export const JetInFlight = story(
  'jet',
  99,
  shared('jet', sharedState('jet', 'running')),
  roundWith({ view: { number: 13, target: 500 } }),
);

export const Win = settled('jet', {
  view: { target: 150, cashedAt: 150 },
  stake: 250,
  payout: 375,
  roundId: 2,
});
export const Loss = settled('jet', { view: { target: 10_000 }, stake: 10, payout: 0 });
export const Refusal = refused('jet');
