import type { BetWithCounterparties } from '@pavilion/contract/risk';

const at = '2030-06-01T09:12:00Z';
const matched = { isCross: false, odds: 1.01, matchedAt: at };

export const STORY_BET: BetWithCounterparties = {
  marketId: 7,
  gameId: 1,
  matchName: 'Harbour v Hills',
  marketName: 'Match Odds',
  betId: 812,
  playerId: 41,
  username: 'meera',
  brandId: 'north',
  selectionName: 'Harbour',
  type: 'back',
  odds: 1.01,
  stake: 4200,
  matchedStake: 4200,
  placedAt: at,
  counterparties: [
    {
      ...matched,
      party: 'player',
      stake: 4000,
      bet: {
        betId: 811,
        playerId: 42,
        username: 'arjun',
        brandId: 'north',
        selectionName: 'Harbour',
        type: 'lay',
      },
    },
    { ...matched, party: 'house', stake: 200, bet: null },
  ],
  moreCounterparties: 0,
};
