import { ArrowDownToLine, ArrowUpFromLine } from 'lucide-react';
import { defineArea } from '../../kit';

export const area = defineArea({
  pages: [
    {
      path: '/deposits',
      title: 'Deposits',
      needs: 'GET /admin/deposits',
      menu: { group: 'Queues', icon: ArrowDownToLine, order: 10, count: '/admin/deposits/count' },
      load: async () => (await import('./payments-page')).DepositsPage,
    },
    {
      path: '/withdrawals',
      title: 'Withdrawals',
      needs: 'GET /admin/withdrawals',
      menu: { group: 'Queues', icon: ArrowUpFromLine, order: 20, count: '/admin/withdrawals/count' },
      load: async () => (await import('./payments-page')).WithdrawalsPage,
    },
  ],
  playerPanels: [
    {
      id: 'payments',
      title: 'Payments',
      order: 30,
      needs: 'GET /admin/deposits',
      load: async () => (await import('./player-payments')).PlayerPayments,
    },
  ],
});
