import type { Examples } from './world';

const layout = {
  brandId: 'alpha',
  name: 'Bank',
  signature: 'a'.repeat(64),
  layout: { roles: ['text', 'credit'], words: [] },
};

export const examples: Examples = {
  'POST /admin/bank-import/layouts': async () => ({ body: layout }),
  'POST /admin/bank-import/layouts/:id/remove': async ({ admin }) => ({
    params: { id: (await admin.ok('post', '/admin/bank-import/layouts', layout)).id },
  }),
};
