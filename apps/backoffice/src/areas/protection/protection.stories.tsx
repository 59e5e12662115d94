import type { ProtectionEvent, ProtectionState } from '@pavilion/contract/protection';
import { consoleStory, failedStory, pageOf } from '../../../test/console-story';
import { area } from './index';

export default { title: 'Back office/Player protection' };

const at = '2030-06-01T09:12:00Z';
const state: ProtectionState = {
  limits: [
    {
      kind: 'deposit',
      period: 'week',
      amount: 8000,
      used: 6500,
      left: 1500,
      resetsAt: '2030-06-03T00:00:00Z',
    },
  ],
  pending: [
    {
      kind: 'deposit',
      period: 'week',
      amount: 20_000,
      confirmFrom: '2030-06-02T09:12:00Z',
      lapsesAt: '2030-06-09T09:12:00Z',
      canConfirm: false,
    },
  ],
  break: { kind: 'time_out', until: '2030-06-08T09:12:00Z' },
  inheritedExclusion: null,
  realityCheckMinutes: 30,
  mustChooseLimits: false,
  nextStep: null,
};
const event = {
  kind: null,
  period: null,
  amount: null,
  minutes: null,
  until: null,
  by: null,
  reason: null,
  at,
};
const history: ProtectionEvent[] = [
  { ...event, id: 3, action: 'time_out', until: '2030-06-08T09:12:00Z' },
  { ...event, id: 2, action: 'change_asked', kind: 'deposit', period: 'week', amount: 20_000 },
  { ...event, id: 1, action: 'limit_set', kind: 'deposit', period: 'week', amount: 8000 },
];
const api = {
  'GET /admin/players/:id/protection': state,
  'GET /admin/players/:id/protection/history': pageOf(history),
};

const path = '/players/41?tab=protection';
const unlimited: ProtectionState = { ...state, limits: [], pending: [], break: null };

export const Full = consoleStory(area, { api, path });
export const Empty = consoleStory(area, {
  api: {
    'GET /admin/players/:id/protection': unlimited,
    'GET /admin/players/:id/protection/history': pageOf([]),
  },
  path,
});
export const Failed = failedStory(area, path);

const until = '2030-12-01T09:12:00Z';
const inherited: ProtectionState = {
  ...state,
  break: { kind: 'exclusion', until },
  inheritedExclusion: { until },
};
export const WithAnInheritedExclusion = consoleStory(area, {
  api: { ...api, 'GET /admin/players/:id/protection': inherited },
  path,
});
