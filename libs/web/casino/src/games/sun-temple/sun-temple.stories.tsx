import { answering } from '../../../test/game-stories';

export default { title: 'Casino/Games/Sun Temple' };

export const SunTemple = answering('sun-temple', { spins: [[0, 0, 0, 0, 0]] }, 0);
