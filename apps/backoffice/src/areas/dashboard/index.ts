import { BookCheck, ChartColumn, Table2 } from 'lucide-react';
import { defineArea } from '../../kit';

export const area = defineArea({
  pages: [
    {
      path: '/dashboard',
      title: 'Dashboard',
      needs: 'GET /admin/reports/daily',
      menu: { group: 'Overview', icon: ChartColumn, order: 0 },
      load: async () => (await import('./dashboard-page')).DashboardPage,
    },
    {
      path: '/reports',
      title: 'Reports',
      needs: 'GET /admin/reports/revenue',
      menu: { group: 'Overview', icon: Table2, order: 1 },
      load: async () => (await import('./reports-page')).ReportsPage,
    },
    {
      path: '/month-end',
      title: 'Month end',
      needs: 'GET /admin/reports/balances',
      menu: { group: 'Overview', icon: BookCheck, order: 2 },
      load: async () => (await import('./month-end-page')).MonthEndPage,
    },
  ],
});
