import { consoleStory, emptyStory, failedStory, pageOf } from '../../../test/console-story';
import { area } from './index';

export default { title: 'Back office/Sportsbook' };

const leg = {
  marketKey: 'match-1:1',
  selectionId: 1,
  event: 'Harbour Kings v Mesa Strikers',
  sport: 'cricket',
  market: { name: 'Match Odds' },
  selection: { name: 'Harbour Kings' },
};
const risk = { currency: 'PLAY', moneyMode: 'play', bets: 14, staked: 3200, liability: 5816.4 };
const bet = {
  id: 7,
  status: 'open',
  lapseReason: null,
  system: null,
  lines: 1,
  cashedOut: null,
  stake: 50,
  odds: 1.88,
  returns: 94,
  delayMs: 0,
  placedAt: '2030-06-01T09:12:00Z',
  settledAt: null,
  legs: [{ ...leg, odds: 1.88, result: null, winners: 1 }],
};

const api = {
  'GET /admin/sportsbook/liability': {
    limit: 500_000,
    totals: [risk],
    scores: [{ ...risk, eventKey: 'match-2', event: 'Northgate v Port Juniper', score: [2, 1] }],
    selections: [{ ...risk, ...leg }],
  },
};

export const Full = consoleStory(area, { api });
export const Empty = emptyStory(area, api);
export const Failed = failedStory(area);

export const PlayersBets = consoleStory(area, {
  path: '/players/41?tab=sportsbook',
  api: { 'GET /admin/players/:id/sportsbook-bets': pageOf([bet]) },
});
