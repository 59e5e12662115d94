import { clientOf, postOnce } from '@pavilion/api-client';
import type { sportsbookRoutes } from '@pavilion/contract/sportsbook';

const sportsbook = clientOf<typeof sportsbookRoutes, 'SportsbookBets'>('SportsbookBets');

export const placeSlip = postOnce(sportsbook, '/sportsbook/bets', { invalidates: ['SportsbookBets'] });

export const cashOut = postOnce(sportsbook, '/sportsbook/cashout', { invalidates: ['SportsbookBets'] });

export const cashOutQuotesQuery = sportsbook.get('/sportsbook/cashout', {
  provides: ['SportsbookBets'],
  keepUnusedDataFor: 0,
});

export const builderQuery = sportsbook.get('/sportsbook/builder', { keepUnusedDataFor: 0 });

// A list that nobody shows hears of no change, so it is not kept.
export const betsQuery = sportsbook.get('/sportsbook/bets', {
  provides: ['SportsbookBets'],
  keepUnusedDataFor: 0,
});
