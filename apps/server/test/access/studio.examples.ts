import { fontFile, wordmark } from '@pavilion/testing-server/studio';
import type { Examples } from './world';

const brand = (more?: object) => async () => ({ params: { brandId: 'alpha' }, ...more });

export const examples: Examples = {
  'GET /admin/brands/:brandId/draft': brand(),
  'GET /admin/brands/:brandId/export': async ({ server, admin }) => {
    // The test's brand has no build, so it is given pictures that the server holds.
    const icon = await server.services.brands.files.put('alpha', 'webp', 'a picture');
    const changes = { logos: { dark: icon, light: icon }, icon, bannerArt: [] };
    await admin.ok('post', '/admin/brands/alpha/draft', { changes });
    await admin.ok('post', '/admin/brands/alpha/publish', {});
    return { params: { brandId: 'alpha' } };
  },
  'GET /admin/brands/:brandId/versions': brand(),
  'POST /admin/brands/:brandId/draft': brand({ body: { changes: { headline: { en: 'Hello' } } } }),
  'POST /admin/brands/:brandId/draft/discard': brand({ body: {} }),
  'POST /admin/brands/:brandId/preview-link': brand({ body: {} }),
  'POST /admin/brands/:brandId/publish': brand({ body: {} }),
  'POST /admin/brands/:brandId/restore': brand({ body: { version: 0 } }),
  'POST /admin/brands/:brandId/logos': brand({ form: { picture: wordmark('red') } }),
  'POST /admin/brands/:brandId/fonts': brand({ form: { font: fontFile('latin') } }),
};
