import type { Alert } from '@pavilion/contract/risk';
import { consoleStory, emptyStory, failedStory, pageOf } from '../../../test/console-story';
import { STORY_BET } from '../../../test/story-bet';
import { area } from './index';

export default { title: 'Back office/Alerts' };

const openedAt = '2030-06-01T09:12:00Z';
const meera = { id: 41, username: 'meera', brandId: 'north', isHeld: true };
const arjun = { id: 42, username: 'arjun', brandId: 'north', isHeld: true };

function alertOf(
  id: number,
  kind: Alert['kind'],
  players: Alert['players'],
  findings: Alert['findings'],
  more?: Partial<Alert>,
): Alert {
  const evidence = findings.map(({ text }) => text).join(' ');
  const playerIds = players.map((player) => player.id);
  return {
    id,
    kind,
    playerIds,
    players,
    hiddenPlayers: 0,
    evidence,
    findings,
    rises: [],
    revision: 0,
    openedAt,
    review: null,
    ...more,
  };
}

const alerts = [
  alertOf(
    4,
    'money_passed',
    [meera, arjun],
    [
      {
        text: 'meera passed about 1,980.00 to arjun by taking bad odds, in 1 trade on Harbour v Hills (Match Odds). meera backed Harbour for 4,000.00 at 1.01 against arjun, while others traded it near 2.00.',
        records: [
          { kind: 'market', id: 7 },
          { kind: 'bet', id: STORY_BET.betId, playerId: 41 },
        ],
      },
      { text: 'They have the same mailbox.', records: [] },
    ],
  ),
  alertOf(
    3,
    'linked_accounts',
    [{ ...meera, isHeld: false }],
    [
      {
        text: 'meera gave the same document number as a player of another brand.',
        records: [{ kind: 'kyc', id: 7, playerId: 41 }],
      },
    ],
    { hiddenPlayers: 1 },
  ),
  alertOf(
    2,
    'sharp_rise',
    [{ ...meera, isHeld: false }],
    [{ text: 'meera deposited 6,500.00 in 7 days, against 750.00 in a usual week.', records: [] }],
    { rises: [{ signal: 'deposits', recent: 6500, usual: 750 }] },
  ),
];
const reviewed = alertOf(
  1,
  'large_deposits',
  [{ ...meera, isHeld: false }],
  [
    {
      text: 'meera deposited 12,000.00, which is above the threshold of 10,000.00.',
      records: [{ kind: 'deposit', id: 9, playerId: 41 }],
    },
  ],
  { review: { outcome: 'cleared', note: 'Showed a payslip', by: 'nina', at: openedAt } },
);

const thresholds = { largeDeposits: 10_000, moneyPassed: 500, littlePlayHold: 2000 };
const api = {
  'GET /admin/alerts': pageOf(alerts),
  'GET /admin/alerts/count': { count: alerts.length },
  ...Object.fromEntries([...alerts, reviewed].map((alert) => [`GET /admin/alerts/${alert.id}`, alert])),
  'GET /admin/alert-thresholds': { items: [{ brandId: 'north', thresholds }] },
  'GET /admin/bets/:id': STORY_BET,
  'GET /admin/players/:id/protection': {
    limits: [],
    pending: [],
    break: null,
    inheritedExclusion: null,
    realityCheckMinutes: 30,
  },
};

export const Full = consoleStory(area, { api });
export const Empty = emptyStory(area, api);
export const Failed = failedStory(area);
export const AcrossBrands = consoleStory(area, { api, path: '/alerts?id=3' });
export const SharpRise = consoleStory(area, { api, path: '/alerts?id=2' });
export const Reviewed = consoleStory(area, { api, path: '/alerts/1' });
export const OnThePlayerPage = consoleStory(area, { api, path: '/players/41?tab=alerts' });
