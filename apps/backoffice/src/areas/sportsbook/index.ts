import { Goal, Ticket } from 'lucide-react';
import { defineArea } from '../../kit';

export const area = defineArea({
  pages: [
    {
      path: '/sportsbook',
      title: 'Sportsbook',
      needs: 'GET /admin/sportsbook/liability',
      menu: { group: 'Trading', icon: Ticket, order: 40 },
      load: async () => (await import('./liability-page')).LiabilityPage,
    },
    {
      path: '/final-scores',
      title: 'Final scores',
      needs: 'GET /admin/sportsbook/scores',
      menu: { group: 'Trading', icon: Goal, order: 45, count: '/admin/sportsbook/scores/count' },
      load: async () => (await import('./scores-page')).ScoresPage,
    },
  ],
  playerPanels: [
    {
      id: 'sportsbook',
      title: 'Sportsbook',
      order: 2,
      needs: 'GET /admin/players/:id/sportsbook-bets',
      load: async () => (await import('./sportsbook-panel')).SportsbookPanel,
    },
  ],
});
