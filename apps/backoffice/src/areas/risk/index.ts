import { Siren } from 'lucide-react';
import { defineArea } from '../../kit';

export const area = defineArea({
  pages: [
    {
      path: '/alerts',
      title: 'Alerts',
      needs: 'GET /admin/alerts',
      menu: { group: 'Queues', icon: Siren, order: 55, count: '/admin/alerts/count' },
      load: async () => (await import('./alerts-page')).AlertsPage,
    },
    {
      path: '/alerts/:id',
      title: 'Alert',
      needs: 'GET /admin/alerts/:id',
      load: async () => (await import('./alerts-page')).OneAlert,
    },
  ],
  playerPanels: [
    {
      id: 'alerts',
      title: 'Alerts',
      order: 56,
      needs: 'GET /admin/alerts',
      load: async () => (await import('./player-alerts')).PlayerAlerts,
    },
  ],
});
