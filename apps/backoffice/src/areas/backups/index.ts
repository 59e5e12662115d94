import { DatabaseBackup } from 'lucide-react';
import { defineArea } from '../../kit';

export const area = defineArea({
  pages: [
    {
      path: '/backups',
      title: 'Backups',
      needs: 'GET /admin/backups',
      menu: { group: 'Settings', icon: DatabaseBackup, order: 85, count: '/admin/backups/count' },
      load: async () => (await import('./backups-page')).BackupsPage,
    },
  ],
});
