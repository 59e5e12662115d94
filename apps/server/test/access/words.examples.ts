import type { Examples } from './world';

const BRAND = '/admin/brands/alpha';
const params = { brandId: 'alpha' };
const language = 'fr';
const page = { title: 'Terms', lead: 'Ours.', sections: [{ id: 'one', title: 'One', body: ['Our words.'] }] };

export const examples: Examples = {
  'GET /admin/brands/:brandId/page-template': async () => ({ params, query: { article: 'terms', language } }),
  'GET /admin/brands/:brandId/pages': async ({ server }) => ({
    params,
    query: { address: await server.services.brands.files.put('alpha', 'json', JSON.stringify(page)) },
  }),
  'POST /admin/brands/:brandId/pages': async () => ({ params, body: { page } }),
  'GET /admin/brands/:brandId/texts': async () => ({ params, query: { language } }),
  'GET /admin/brands/:brandId/text-coverage': async () => ({ params }),
  'POST /admin/brands/:brandId/texts': async ({ admin }) => {
    const [{ id }] = (await admin.ok('get', `${BRAND}/texts?language=${language}`)).items;
    return { params, body: { language, id, forms: null } };
  },
  'GET /admin/brands/:brandId/language-files': async () => ({ params, query: { language } }),
  'POST /admin/brands/:brandId/language-files': async ({ admin }) => ({
    params,
    form: { language, file: (await admin.get(`${BRAND}/language-files?language=${language}`)).bytes },
  }),
};
