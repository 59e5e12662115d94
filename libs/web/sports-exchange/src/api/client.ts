import { clientOf } from '@pavilion/api-client';
import type { profileRoutes } from '@pavilion/contract/accounts';
import type { bettingRoutes, marketDataRoutes, orderRoutes } from '@pavilion/contract/betting';
import type { liveTvRoutes } from '@pavilion/contract/matches';

type Routes = typeof bettingRoutes &
  typeof marketDataRoutes &
  typeof orderRoutes &
  typeof liveTvRoutes &
  typeof profileRoutes;

export const exchange = clientOf<Routes, 'Bets' | 'Matches'>('Bets', 'Matches');
