import { renderSite } from '@pavilion/testing-web';
import { screen, waitFor } from '@testing-library/react';
import { gameScenario, lobbyPage } from './scenario';

const openLobby = (route: string) =>
  renderSite({
    ...gameScenario('dice', { 'GET /casino/games': lobbyPage(), 'GET /casino/latest': [] }),
    route,
  });

test('the lobby links to the slots', async () => {
  const { user, address } = await openLobby('/casino');
  await user.click(await screen.findByRole('link', { name: 'Slots' }));
  await waitFor(() => expect(address()).toBe('/slots'));
});

test.each(['/casino?tab=originals&search=di&provider=house', '/livecasino'])(
  'a game’s Back link returns to %s',
  async (lobby) => {
    const { user, address } = await openLobby(lobby);
    await user.click(await screen.findByRole('link', { name: /^Dice/ }));
    await screen.findByRole('heading', { level: 1, name: 'Dice' });
    await user.click(screen.getByRole('link', { name: 'All games' }));
    await waitFor(() => expect(address()).toBe(lobby));
    expect(await screen.findByRole('searchbox')).toHaveValue(lobby.includes('search') ? 'di' : '');
  },
);

test('a game that was opened directly leads back to the whole lobby', async () => {
  await openLobby('/casino/dice');
  await screen.findByRole('heading', { level: 1, name: 'Dice' });
  expect(screen.getByRole('link', { name: 'All games' })).toHaveAttribute('href', '/casino');
});
