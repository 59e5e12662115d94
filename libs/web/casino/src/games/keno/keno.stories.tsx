import { played, refused, untouched } from '../../../test/outcome-stories';

export default { title: 'Casino/Games/Keno' };

const PICK = '[role=group] button[aria-pressed]';
const WIN = { view: { picks: [1], drawn: [12, 33, 1, 27, 8, 40, 19, 22, 5, 36] }, payout: 3.96 };

export const Ready = untouched('keno', WIN);
export const Win = played('keno', WIN, PICK);
export const Loss = played(
  'keno',
  { view: { picks: [1], drawn: WIN.view.drawn.with(2, 14) }, payout: 0 },
  PICK,
);
export const Refusal = refused('keno', PICK);
