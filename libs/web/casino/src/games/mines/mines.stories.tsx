import { story } from '../../../test/game-stories';
import { roundOf } from '../../../test/scenario';

export default { title: 'Casino/Games/Mines' };

const view = { mines: 3, picks: [6, 7, 12] };

export const InMidRound = story(
  'mines',
  99,
  () => ({ 'POST /casino/act': roundOf('mines', { ...view, mineTiles: [18, 15, 5] }, { payout: 14.78 }) }),
  roundOf('mines', view, { status: 'open', step: 3 }),
);
