import type { StaffLogEntry } from '@pavilion/contract/staff';
import { consoleStory, emptyStory, failedStory, pageOf } from '../../../test/console-story';
import { area } from './index';

export default { title: 'Back office/Staff log' };

const entry: StaffLogEntry = {
  id: 3,
  at: '2030-06-01T09:30:00Z',
  username: 'ines',
  address: '203.0.113.7',
  action: "Adjust a player's cash",
  target: 'POST /admin/players/41/adjustments',
  details: '{"amount":25}',
  reason: 'Goodwill after a late settlement',
  brandId: 'north',
  playerId: 41,
  outcome: 'done',
};
const plain = { ...entry, details: null, reason: null };

const api = {
  'GET /admin/log': pageOf([
    entry,
    { ...plain, id: 2, action: "View a player's details", target: 'GET /admin/players/41' },
    {
      ...plain,
      id: 1,
      action: 'Sign in',
      target: 'POST /admin/login',
      brandId: null,
      playerId: null,
      outcome: 'INVALID_CREDENTIALS',
    },
  ]),
};

export const Full = consoleStory(area, { api });
export const Empty = emptyStory(area, api);
export const Failed = failedStory(area);
