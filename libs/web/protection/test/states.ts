import type { PlayerActivity, ProtectionState, Sitting } from '@pavilion/contract/protection';

export const unlimited: ProtectionState = {
  limits: [],
  pending: [],
  break: null,
  inheritedExclusion: null,
  realityCheckMinutes: null,
  mustChooseLimits: false,
  nextStep: null,
};

const change = { confirmFrom: '2030-06-02T09:30:00Z', lapsesAt: '2030-06-09T09:30:00Z' };

export const limited: ProtectionState = {
  ...unlimited,
  realityCheckMinutes: 30,
  limits: [
    {
      kind: 'deposit',
      period: 'week',
      amount: 2000,
      used: 1250,
      left: 750,
      resetsAt: '2030-06-03T00:00:00Z',
    },
    { kind: 'loss', period: 'day', amount: 300, used: 300, left: 0, resetsAt: '2030-06-02T00:00:00Z' },
    {
      kind: 'stake',
      period: 'month',
      amount: 10_000,
      used: 840,
      left: 9160,
      resetsAt: '2030-07-01T00:00:00Z',
    },
  ],
  pending: [
    { kind: 'deposit', period: 'week', amount: 3000, ...change, canConfirm: false },
    { kind: 'stake', period: 'month', amount: null, ...change, canConfirm: true },
  ],
};

export const checkDue: Sitting = { checkInMs: 0, minutes: 75, net: -42.5, idleInMs: null };

const days = Array.from({ length: 30 }, (_, index) => ({
  day: `2030-05-${String(index + 1).padStart(2, '0')}`,
  deposited: index % 10 === 2 ? 500 : 0,
  withdrawn: index === 18 ? 400 : 0,
  net: [-90, 60, 0, -45, 10][index % 5]!,
}));
export const activity: PlayerActivity = { days, total: { deposited: 1500, withdrawn: 400, net: -390 } };
