import { failure, renderSite } from '@pavilion/testing-web';
import { screen, within } from '@testing-library/react';
import { cashierAt, REQUEST } from './mock-cashier';

it('says that a screenshot was removed, and offers no retry', async () => {
  const api = {
    'GET /deposit/get': { items: [{ ...REQUEST, status: 'cancelled', imageId: 7 }], nextCursor: null },
    'GET /uploads/:id': () => failure('FILE_REMOVED'),
  };
  const { user } = await renderSite(cashierAt('/deposit/list', { language: 'fr', api }));
  await user.click(
    await screen.findByRole('button', { name: 'Image de la transaction' }, { timeout: 15_000 }),
  );
  const panel = within(await screen.findByRole('dialog'));
  await panel.findByText(/^Ce fichier a été supprimé/);
  expect(panel.queryByRole('button', { name: 'Réessayer' })).toBeNull();
});
