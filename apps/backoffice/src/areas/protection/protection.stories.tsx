import type { PlayerReview, ProtectionEvent, ProtectionState } from '@pavilion/contract/protection';
import { consoleStory, emptyStory, failedStory, pageOf } from '../../../test/console-story';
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
const review: PlayerReview = {
  id: 1,
  playerId: 41,
  brandId: 'north',
  username: 'meera',
  reasons: [
    { signal: 'deposits', recent: 6500, usual: 750 },
    { signal: 'night_play', recent: 11, usual: 0 },
  ],
  openedAt: at,
  closed: null,
};
const api = {
  'GET /admin/reviews': pageOf([review]),
  [`GET /admin/reviews/${review.id}`]: review,
  'GET /admin/reviews/count': { count: 1 },
  'GET /admin/players/:id/protection': state,
  'GET /admin/players/:id/protection/history': pageOf(history),
};

export const Full = consoleStory(area, { api });
export const Empty = emptyStory(area, api);
export const Failed = failedStory(area);
export const OnThePlayerPage = consoleStory(area, { api, path: '/players/41?tab=protection' });

const until = '2030-12-01T09:12:00Z';
const inherited: ProtectionState = {
  ...state,
  break: { kind: 'exclusion', until },
  inheritedExclusion: { until },
};
export const WithAnInheritedExclusion = consoleStory(area, {
  api: { ...api, 'GET /admin/players/:id/protection': inherited },
  path: '/players/41?tab=protection',
});
