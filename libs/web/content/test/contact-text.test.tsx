import { renderSite } from '@pavilion/testing-web';
import { fireEvent, screen } from '@testing-library/react';
import { contentFeature } from '../src';

it('counts a name as it is seen, and refuses an address with two dots in a row', async () => {
  const { user } = await renderSite({ features: [contentFeature], route: '/contactus' });
  const name = await screen.findByLabelText('Your name', {}, { timeout: 10_000 });
  fireEvent.change(name, { target: { value: 'कि'.repeat(100) } });
  fireEvent.change(screen.getByRole('textbox', { name: /^Email/ }), {
    target: { value: 'a..b@example.com' },
  });
  await user.click(screen.getByRole('button', { name: 'Send message' }));
  await screen.findByText('Enter one address, like name@example.com');
  expect(name).toBeValid();
});
