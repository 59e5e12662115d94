import { played, refused, untouched } from '../../../test/outcome-stories';

export default { title: 'Casino/Games/Plinko' };

const WIN = { view: { rows: 12, risk: 'medium', path: [1, 1, 0, 1, 1, 1, 0, 1, 1, 0, 1, 1] }, payout: 2 };

export const Ready = untouched('plinko', WIN);
export const Win = played('plinko', WIN);
export const Loss = played('plinko', {
  view: { ...WIN.view, path: [1, 0, 0, 1, 0, 1, 1, 0, 1, 0, 0, 1] },
  payout: 0.4,
});
export const Refusal = refused('plinko');
