import { answering } from '../../../test/game-stories';

export default { title: 'Casino/Games/Limbo' };

export const Limbo = answering('limbo', { target: 200, result: 132 }, 0);
