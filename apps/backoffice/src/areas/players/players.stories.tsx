import { consoleStory, emptyStory, failedStory, pageOf } from '../../../test/console-story';
import { STORY_PLAYER } from '../../../test/story-player';
import { area } from './index';

export default { title: 'Back office/Players' };

const at = '2030-06-01T09:30:00Z';
const event = { at, detail: null, amount: null, by: null, link: null };
const erasure = {
  id: 1,
  playerId: 41,
  brandId: 'north',
  username: 'meera',
  askedAt: at,
  askedBy: 'ines',
  reason: 'Asked by letter',
  dueAt: '2035-06-01T09:30:00Z',
  erasedAt: null,
  waitsFor: ['their cash is 2620 EUR'],
};
const api = {
  'GET /admin/player-tags': { tags: ['vip'] },
  'GET /admin/erasures': pageOf([erasure]),
  'GET /admin/erasures/count': { count: 0 },
  'GET /admin/retention': { items: [{ brandId: 'north', years: 5 }] },
  'GET /admin/players/:id/timeline': {
    ...pageOf([
      { ...event, key: '4', kind: 'note', title: 'Note', detail: 'Asked about commission.', by: 'ines' },
      {
        ...event,
        key: '3',
        kind: 'bet',
        title: 'Bet won',
        detail: 'Harbour v Summit, Match Odds',
        amount: 95,
      },
      {
        ...event,
        key: '2',
        kind: 'payment',
        title: 'Deposit approved',
        amount: 2500,
        link: '/deposits?id=1',
      },
      { ...event, key: '1', kind: 'account', title: 'Registered' },
    ]),
    kinds: ['account', 'payment', 'bet', 'note'],
  },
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
export const Restricted = consoleStory(area, {
  path: '/players/41?tab=statement',
  api: {
    ...api,
    'GET /admin/players/41': {
      ...STORY_PLAYER,
      restrictions: { percent: 10, max: 250, bannedProducts: ['casino'], areWithdrawalsHeld: true },
    },
    'GET /admin/players/41/erasure': { erasure, retentionYears: 5 },
  },
});
export const Erasures = consoleStory(area, { api, path: '/erasures' });
