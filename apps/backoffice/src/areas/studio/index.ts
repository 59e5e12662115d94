import { defineArea } from '../../kit';

export const area = defineArea({
  pages: [
    {
      path: '/brands/:brandId/studio',
      title: 'Studio',
      needs: 'POST /admin/brands/:brandId/draft',
      load: async () => (await import('./studio-page')).StudioPage,
    },
  ],
});
