import { MyBetsPage } from '@pavilion/bet-slip';
import { MATCHES_CHANNEL } from '@pavilion/contract/sportsbook';
import { renderView } from '@pavilion/testing-web';
import { act, screen } from '@testing-library/react';
import { matchOf, onSportsbook, publishBook, single } from '../../test/scenario';
import { SportsbookPage } from '../book/sportsbook-page';

const kingsAt = (odds: number) => matchOf(1, { 'Harbour Kings': odds, 'Mesa Strikers': 1.9 });
const price = (text: string) => screen.findByLabelText(new RegExp(`^Harbour Kings ${text}`, 'i'));

afterEach(() => jest.restoreAllMocks());

function setHidden(isHidden: boolean) {
  jest.spyOn(document, 'hidden', 'get').mockReturnValue(isHidden);
  act(() => void document.dispatchEvent(new Event('visibilitychange')));
}

it('follows changes, takes no bet while the socket is down, and then catches up', async () => {
  const { socket } = await renderView(<SportsbookPage />, onSportsbook());
  await price('1.88');
  const payload = { eventKeys: ['match-1'], 'match-1': kingsAt(1.75), 'match-2': null };
  act(() => socket.push('channel_message', { channel: MATCHES_CHANNEL, kind: 'changes', payload }));
  await price('1.75');
  expect(screen.queryByText('Northgate')).toBeNull();

  act(socket.drop);
  publishBook(socket, [kingsAt(1.6)]);
  expect((await price('suspended')).getAttribute('aria-disabled')).toBe('true');
  act(socket.restore);
  await price('1.60');
});

it('leaves its channel while it is hidden and when it is left, and shares it with the slip', async () => {
  const leave = jest.fn();
  const { socket, user, unmount } = await renderView(<SportsbookPage />, onSportsbook({ socket: { leave } }));
  await user.click(await price('1.88'));
  expect(
    socket.openChannels().filter(({ namespace, gathers }) => namespace !== '/' && !gathers),
  ).toHaveLength(1);
  setHidden(true);
  expect(leave.mock.calls).toEqual([[{ channel: MATCHES_CHANNEL }]]);
  publishBook(socket, [kingsAt(1.6)]);
  await price('suspended');
  setHidden(false);
  await price('1.60');
  unmount();
  expect(leave).toHaveBeenCalledTimes(2);
});

it('can be tried again at once after a refusal', async () => {
  const join = jest.fn(() => ({ status: 'failed' }));
  const { user } = await renderView(<SportsbookPage />, onSportsbook({ socket: { join } }));
  await user.click(await screen.findByRole('button', { name: 'Try again' }));
  expect(join).toHaveBeenCalledTimes(2);
});

it("reads the player's bets again when one changes, and after a reconnection", async () => {
  const { api, socket } = await renderView(<MyBetsPage />, onSportsbook());
  await screen.findByText('Harbour Kings');
  api.on({ 'GET /bet/history': { items: [], nextCursor: null } });
  act(() => socket.push('sportsbook_bets_changed', { bets: [{ ...single, status: 'won' }] }));
  await screen.findByText('You have no open bets.');

  act(socket.drop);
  api.on({ 'GET /bet/history': { items: [{ product: 'sportsbook', bet: single }], nextCursor: null } });
  act(socket.restore);
  await screen.findByText('Harbour Kings');
});
