import { played, refused, untouched } from '../../../test/outcome-stories';

export default { title: 'Casino/Games/Dice' };

const WIN = { view: { side: 'over', target: 5050, roll: 7467 }, payout: 2 };

export const Ready = untouched('dice', WIN);
export const Win = played('dice', WIN);
export const Loss = played('dice', { view: { ...WIN.view, roll: 2318 }, payout: 0 });
export const Refusal = refused('dice');
