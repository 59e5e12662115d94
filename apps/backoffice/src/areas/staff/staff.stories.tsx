import type { StaffAccount } from '@pavilion/contract/staff';
import { consoleStory, emptyStory, failedStory } from '../../../test/console-story';
import { area } from './index';

export default { title: 'Back office/Staff' };

const admin: StaffAccount = {
  id: 1,
  username: 'admin',
  roles: ['admin'],
  brandIds: null,
  hasTwoFactor: true,
  isDisabled: false,
  lastLoginAt: '2030-06-01T08:00:00Z',
};
const accounts: StaffAccount[] = [
  admin,
  { ...admin, id: 2, username: 'ines', roles: ['finance', 'support'], brandIds: ['south'] },
  {
    ...admin,
    id: 3,
    username: 'tom',
    roles: ['trader'],
    hasTwoFactor: false,
    isDisabled: true,
    lastLoginAt: null,
  },
];

const api = {
  'GET /admin/staff': accounts,
  'POST /admin/staff': { account: admin, password: 'shown-only-this-once' },
};

export const Full = consoleStory(area, { api });
export const Empty = emptyStory(area, api, { 'GET /admin/staff': [admin] });
export const Failed = failedStory(area);
