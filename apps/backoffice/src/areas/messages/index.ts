import { Mail } from 'lucide-react';
import { defineArea } from '../../kit';

export const area = defineArea({
  pages: [
    {
      path: '/messages',
      title: 'Messages',
      needs: 'GET /admin/contact-messages',
      menu: { group: 'Queues', icon: Mail, order: 90, count: '/admin/contact-messages/count' },
      load: async () => (await import('./messages-page')).MessagesPage,
    },
  ],
  playerPanels: [
    {
      id: 'messages',
      title: 'Messages',
      order: 70,
      needs: 'GET /admin/contact-messages',
      load: async () => (await import('./messages-panel')).MessagesPanel,
    },
  ],
});
