import { BET_DELAYS_MS, SPORT_IDS } from '@pavilion/contract/matches';
import type { MarketListing } from '@pavilion/ports';

export type Sport = keyof typeof SPORT_IDS;

export const SPORTS = Object.keys(SPORT_IDS) as Sport[];

export const DRAW = { name: 'The Draw', role: 'draw' } as const;

export const matchOdds = (sport: Sport, runners: MarketListing['runners']): MarketListing => ({
  key: 'match_odds',
  kind: 'match_odds',
  name: 'Match Odds',
  type: 'match_winner',
  runners,
  betDelayMs: BET_DELAYS_MS[sport],
});

export const overUnder = (line: number): MarketListing => ({
  key: `over_under:${line}`,
  kind: 'match_odds',
  name: `Over/Under ${line} Goals`,
  type: 'over_under',
  params: { line },
  runners: [
    { name: `Under ${line} Goals`, role: 'under' },
    { name: `Over ${line} Goals`, role: 'over' },
  ],
  betDelayMs: BET_DELAYS_MS.soccer,
});

export const BOTH_TEAMS_TO_SCORE: MarketListing = {
  key: 'both_teams_to_score',
  kind: 'match_odds',
  name: 'Both Teams to Score',
  type: 'both_teams_to_score',
  runners: [
    { name: 'Yes', role: 'yes' },
    { name: 'No', role: 'no' },
  ],
  betDelayMs: BET_DELAYS_MS.soccer,
};

export const setWinner = (set: number, runners: MarketListing['runners']): MarketListing => ({
  key: `set_winner:${set}`,
  kind: 'match_odds',
  name: `Set ${set} Winner`,
  type: 'set_winner',
  params: { set },
  runners,
  betDelayMs: BET_DELAYS_MS.tennis,
});
