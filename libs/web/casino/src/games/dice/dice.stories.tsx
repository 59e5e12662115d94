import { answering } from '../../../test/game-stories';

export default { title: 'Casino/Games/Dice' };

export const Dice = answering('dice', { side: 'over', target: 5050, roll: 7467 }, 2);
