import type { Backup, BackupState } from '@pavilion/contract/staff';
import { consoleStory, emptyStory, failedStory, pageOf } from '../../../test/console-story';
import { area } from './index';

export default { title: 'Back office/Backups' };

const good: Backup = {
  id: 2,
  origin: 'schedule',
  startedBy: null,
  file: 'pavilion-2030-05-31T031500Z-5c01af.gz',
  status: 'done',
  startedAt: '2030-05-31T03:15:00Z',
  endedAt: '2030-05-31T03:15:20Z',
  bytes: 48_200_000,
  failure: null,
  isHere: true,
};
const failed: Backup = {
  ...good,
  id: 3,
  status: 'failed',
  startedAt: '2030-06-01T03:15:00Z',
  bytes: null,
  failure: 'It would leave under 200 MB free in /srv/pavilion/backups.',
  isHere: false,
};
const byHand: Backup = { ...good, id: 1, origin: 'staff', startedBy: 'admin', isHere: false };

const state: BackupState = {
  folder: '/srv/pavilion/backups',
  everyHours: 24,
  keep: 7,
  key: 'beside',
  isRunning: false,
  lastGood: good,
  failed: null,
  dueAt: '2030-06-01T03:15:00Z',
  isOverdue: false,
};
const apiOf = (differences: Partial<BackupState>, ...backups: Backup[]): Record<string, object> => ({
  'GET /admin/backups': pageOf(backups),
  'GET /admin/backups/state': { ...state, ...differences },
  'GET /admin/backups/count': { count: differences.failed ? 1 : 0 },
});

export const Full = consoleStory(area, { api: apiOf({}, good, byHand) });
export const LastOneFailed = consoleStory(area, { api: apiOf({ failed, key: 'setting' }, failed, good) });
export const Empty = emptyStory(area, apiOf({ lastGood: null }));
export const Failed = failedStory(area);
