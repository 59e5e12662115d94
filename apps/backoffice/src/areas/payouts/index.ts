import { Banknote } from 'lucide-react';
import { defineArea } from '../../kit';

export const area = defineArea({
  pages: [
    {
      path: '/payouts',
      title: 'Payouts',
      needs: 'GET /admin/payouts',
      menu: { group: 'Queues', icon: Banknote, order: 22, count: '/admin/payouts/count' },
      load: async () => (await import('./payouts-page')).PayoutsPage,
    },
    {
      path: '/payouts/files',
      title: 'Payout files',
      needs: 'GET /admin/payout-files',
      load: async () => (await import('./files-page')).FilesPage,
    },
  ],
});
