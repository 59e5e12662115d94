import { answering } from '../../../test/game-stories';

export default { title: 'Casino/Games/Plinko' };

export const Plinko = answering(
  'plinko',
  { rows: 12, risk: 'medium', path: [1, 1, 0, 1, 1, 1, 0, 1, 1, 0, 1, 1] },
  2,
);
