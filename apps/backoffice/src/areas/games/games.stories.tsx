import type { StaffGame } from '@pavilion/contract/casino';
import { consoleStory, emptyStory, failedStory } from '../../../test/console-story';
import { area } from './index';

export default { title: 'Back office/Casino games' };

const dice: StaffGame = {
  gameId: 'dice',
  name: 'Dice',
  provider: 'house',
  category: 'original',
  isVip: false,
  isFeatured: true,
  isEnabled: true,
  path: '/casino/dice',
  thumbnail: null,
  position: 1,
  players: 312,
  rounds: 18_204,
};
const items = [
  dice,
  {
    ...dice,
    gameId: 'pearl-reef',
    name: 'Pearl Reef',
    category: 'slot',
    position: null,
    isFeatured: false,
    isEnabled: false,
  },
];

const api = { 'GET /admin/casino/games': { items, total: 2, providers: [{ provider: 'house', games: 2 }] } };

export const Full = consoleStory(area, { api });
export const Empty = emptyStory(area, api);
export const Failed = failedStory(area);
