import { Eraser, Users } from 'lucide-react';
import { defineArea } from '../../kit';

export const area = defineArea({
  pages: [
    {
      path: '/players',
      title: 'Players',
      needs: 'GET /admin/players',
      menu: { group: 'Players', icon: Users, order: 0 },
      load: async () => (await import('./players-page')).PlayersPage,
    },
    {
      path: '/players/:id',
      title: 'Player',
      needs: 'GET /admin/players/:id',
      load: async () => (await import('./player-page')).PlayerPage,
    },
    {
      path: '/erasures',
      title: 'Erasures',
      needs: 'GET /admin/erasures',
      menu: { group: 'Players', icon: Eraser, order: 90, count: '/admin/erasures/count' },
      load: async () => (await import('./erasures-page')).ErasuresPage,
    },
  ],
  playerPanels: [
    {
      id: 'timeline',
      title: 'Timeline',
      order: -1,
      needs: 'GET /admin/players/:id/timeline',
      load: async () => (await import('./timeline-panel')).TimelinePanel,
    },
    {
      id: 'statement',
      title: 'Statement',
      order: 0,
      needs: 'GET /admin/players/:id/statement',
      load: async () => (await import('./statement-panel')).StatementPanel,
    },
    {
      id: 'bets',
      title: 'Bets',
      order: 1,
      needs: 'GET /admin/players/:id/bets',
      load: async () => (await import('./bets-panel')).BetsPanel,
    },
    {
      id: 'notes',
      title: 'Notes',
      order: 80,
      needs: 'GET /admin/players/:id/notes',
      load: async () => (await import('./notes-panel')).NotesPanel,
    },
  ],
});
