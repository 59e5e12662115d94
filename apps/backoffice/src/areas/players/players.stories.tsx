import { consoleStory, emptyStory, failedStory, pageOf } from '../../../test/console-story';
import { STORY_PLAYER } from '../../../test/story-player';
import { area } from './index';

export default { title: 'Back office/Players' };

const at = '2030-06-01T09:30:00Z';
const api = {
  'GET /admin/players': pageOf([
    STORY_PLAYER,
    {
      ...STORY_PLAYER,
      id: 40,
      brandId: 'south',
      username: 'luc m',
      name: 'Luc Moreau',
      phone: '+33612345678',
      email: null,
      blockedAt: at,
      cash: 0,
    },
  ]),
  'GET /admin/players/:id/statement': pageOf([
    {
      id: 3,
      kind: 'adjustment',
      comment: 'Goodwill after a late settlement',
      amount: 25,
      balance: 2620,
      createdAt: at,
    },
    {
      id: 2,
      kind: 'exchange_result',
      comment: 'Harbour v Summit, Match Odds',
      amount: 95,
      balance: 2595,
      createdAt: at,
    },
    { id: 1, kind: 'deposit', comment: 'Paytm', amount: 2500, balance: 2500, createdAt: at },
  ]),
  'GET /admin/players/:id/results': pageOf([
    {
      id: 1,
      product: 'exchange',
      subject: 'Harbour v Summit, Match Odds',
      reference: 'market:7',
      staked: 100,
      result: 95,
      commission: 5,
      status: 'won',
      settledAt: at,
    },
  ]),
  'GET /admin/players/:id/bets': pageOf([]),
  'GET /admin/players/:id/notes': pageOf([
    { id: 1, author: 'ines', text: 'Asked how commission is charged.', createdAt: at },
  ]),
};

export const Full = consoleStory(area, { api });
export const Empty = emptyStory(area, api);
export const Failed = failedStory(area);
export const Player = consoleStory(area, { api, path: '/players/41' });
