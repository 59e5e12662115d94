import { ChartCandlestick, Gavel, Scale } from 'lucide-react';
import { defineArea } from '../../kit';

export const area = defineArea({
  pages: [
    {
      path: '/markets',
      title: 'Markets',
      needs: 'GET /admin/matches',
      menu: { group: 'Trading', icon: ChartCandlestick, order: 0 },
      load: async () => (await import('./markets-page')).MarketsPage,
    },
    {
      path: '/markets/:id',
      title: 'Match',
      needs: 'GET /admin/matches/:id',
      load: async () => (await import('./match-page')).MatchPage,
    },
    {
      path: '/market-bets/:id',
      title: 'Bets',
      needs: 'GET /admin/markets/:id/bets',
      load: async () => (await import('./market-bets-page')).MarketBetsPage,
    },
    {
      path: '/liability',
      title: 'Liability',
      needs: 'GET /admin/markets/liability',
      menu: { group: 'Trading', icon: Scale, order: 1 },
      load: async () => (await import('./liability-page')).LiabilityPage,
    },
    {
      path: '/results',
      title: 'Results',
      needs: 'GET /admin/markets/waiting/count',
      menu: { group: 'Queues', icon: Gavel, order: 80, count: '/admin/markets/waiting/count' },
      load: async () => (await import('./markets-page')).ResultsPage,
    },
  ],
});
