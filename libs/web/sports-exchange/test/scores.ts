import type { Match, Score, SoccerScore, TennisScore } from '@pavilion/contract/matches';
import { chase } from './matches';

export const soccerScore: SoccerScore = {
  sport: 'soccer',
  state: 'second_half',
  teams: ['Northgate', 'Old Quay Wanderers'],
  clock: { minute: 71, added: 0 },
  goals: [2, 1],
  redCards: [0, 1],
  stats: { shotsOnTarget: [6, 3], corners: [4, 5] },
  incidents: [
    { kind: 'goal', side: 0, player: 'A Moreau', minute: 12, added: 0 },
    { kind: 'penalty_goal', side: 1, player: 'K Sato', minute: 45, added: 2 },
    { kind: 'red_card', side: 1, player: 'P Novak', minute: 58, added: 0 },
    { kind: 'goal', side: 0, player: 'L Duarte', minute: 71, added: 0 },
  ],
  alert: { kind: 'goal', side: 0 },
};

export const tennisScore: TennisScore = {
  sport: 'tennis',
  players: ['M Eze', 'J Lindqvist'],
  sets: [{ games: [7, 6], tiebreak: [7, 4] }, { games: [3, 6] }, { games: [4, 4] }],
  points: [4, 5],
  server: 0,
  lastPoint: 1,
  pressure: { kind: 'break_point', side: 1 },
  result: null,
};

const OTHER_SPORTS = {
  soccer: { sportId: 1, name: soccerScore.teams.join(' v '), competition: 'City Shield' },
  tennis: { sportId: 2, name: tennisScore.players.join(' v '), competition: 'Harbour Open' },
};

/** A match in play with this score. */
export const scored = (score: Score): Match => ({
  ...chase,
  ...(score.sport !== 'cricket' && OTHER_SPORTS[score.sport]),
  score,
});
