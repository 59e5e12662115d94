import { defineArea } from '../../kit';

export const area = defineArea({
  playerPanels: [
    {
      id: 'protection',
      title: 'Limits',
      order: 55,
      needs: 'GET /admin/players/:id/protection',
      load: async () => (await import('./protection-panel')).ProtectionPanel,
    },
  ],
});
