import { answering } from '../../../test/game-stories';

export default { title: 'Casino/Games/Pearl Reef' };

export const PearlReef = answering('pearl-reef', { spins: [[0, 0, 0, 0, 0]] }, 0);
