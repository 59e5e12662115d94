import { ON_17, refused, settled } from '../../../test/outcome-stories';
import { shared, story } from '../../../test/game-stories';
import { resultOf, sharedState } from '../../../test/mock-tables';

export default { title: 'Casino/Games/Auto Roulette' };

export const AutoRoulette = story(
  'live-roulette',
  97.3,
  shared('live-roulette', sharedState('live-roulette', 'betting', { red: 250, 17: 10 })),
);

const winner = resultOf('live-roulette') as number;

export const Win = settled('live-roulette', { view: { chips: { [winner]: 1 } }, payout: 36 });
export const Loss = settled('live-roulette', { view: { chips: { [(winner + 1) % 37]: 1 } }, payout: 0 });
export const Refusal = refused('live-roulette', ON_17);
