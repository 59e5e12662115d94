import { UsersRound } from 'lucide-react';
import { defineArea } from '../../kit';

export const area = defineArea({
  pages: [
    {
      path: '/approvals',
      title: 'Approvals',
      needs: 'GET /admin/approvals',
      menu: { group: 'Queues', icon: UsersRound, order: 24, count: '/admin/approvals/count' },
      load: async () => (await import('./approvals-page')).ApprovalsPage,
    },
  ],
});
