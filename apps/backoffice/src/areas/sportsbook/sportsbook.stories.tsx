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

const score = {
  gameId: 2,
  name: 'Northgate v Port Juniper',
  startsAt: '2030-06-01T09:00:00Z',
  fromFeed: [2, 1],
  entered: null,
  isWaiting: false,
};

const api = {
  'GET /admin/sportsbook/scores': pageOf([
    { ...score, gameId: 3, name: 'Ember Vale v Quillford', fromFeed: null, isWaiting: true },
    score,
  ]),
  'GET /admin/sportsbook/scores/count': { count: 1 },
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

export const FinalScores = consoleStory(area, { path: '/final-scores', api });

export const PlayersBets = consoleStory(area, {
  path: '/players/41?tab=sportsbook',
  api: { 'GET /admin/players/:id/sportsbook-bets': pageOf([bet]) },
});
