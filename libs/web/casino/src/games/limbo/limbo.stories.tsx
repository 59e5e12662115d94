import { played, refused, untouched } from '../../../test/outcome-stories';

export default { title: 'Casino/Games/Limbo' };

const WIN = { view: { target: 200, result: 341 }, payout: 2 };

export const Ready = untouched('limbo', WIN);
export const Win = played('limbo', WIN);
export const Loss = played('limbo', { view: { ...WIN.view, result: 132 }, payout: 0 });
export const Refusal = refused('limbo');
