import { defineFeature } from '@pavilion/app-kit';
import { failure, renderSite, renderView, type Scenario } from '@pavilion/testing-web';
import { act, screen, waitFor, within } from '@testing-library/react';
import { notificationsFeature } from '../src';
import { Bell } from '../src/bell';
import { LOST, mockInbox, VOIDED, WON } from './mock-inbox';

const features = [notificationsFeature];
const home = (scenario: Scenario) => renderSite({ features, signedIn: true, route: '/home', ...scenario });
const bell = (name: string | RegExp = /^Notifi/) => screen.findByRole('button', { name });
const rows = async () => within(await screen.findByRole('dialog')).findAllByRole('listitem');
const looksNew = async () => (await rows()).map((row) => within(row).queryByText('New') !== null);

it('counts what is unread, and opening the panel reads it', async () => {
  const { user, api } = await home({ api: mockInbox([VOIDED, LOST, WON], 1).api });
  await user.click(await bell('Notifications, 2 unread'));

  expect((await rows())[0]).toHaveTextContent(WON.title);
  await waitFor(() =>
    expect(api.calls('POST /notifications/read').map(({ body }) => body)).toEqual([{ upToId: 3 }]),
  );
  expect(await looksNew()).toEqual([true, true, false]);

  await user.keyboard('{Escape}');
  await user.click(await bell('Notifications'));
  await waitFor(async () => expect(await looksNew()).toEqual([false, false, false]));
});

it('follows arrivals, with the panel closed or open', async () => {
  const inbox = mockInbox([]);
  const { user, socket, api } = await home({ api: inbox.api });
  await bell('Notifications');
  await waitFor(() => expect(api.calls('GET /notifications/unread')).not.toEqual([]));

  act(() => inbox.deliver(socket, LOST));
  await user.click(await bell('Notifications, 1 unread'));
  await waitFor(() => expect(api.calls('POST /notifications/read')).toHaveLength(1));

  act(() => inbox.deliver(socket, WON));
  await waitFor(async () => expect(await looksNew()).toEqual([true, true]));
  await waitFor(() => expect(api.calls('POST /notifications/read').at(-1)?.body).toEqual({ upToId: 2 }));
});

it('shows older ones on request, and keeps the list when that fails', async () => {
  const inbox = mockInbox(Array(25).fill(LOST), 25);
  const { user, api } = await home({ api: inbox.api });
  await user.click(await bell());
  expect(await rows()).toHaveLength(20);

  api.on({ 'GET /notifications': () => failure('INTERNAL') });
  await user.click(screen.getByRole('button', { name: 'Show older' }));
  const retry = await screen.findByRole('button', { name: 'Try again' });
  expect(await rows()).toHaveLength(20);

  api.on(inbox.api);
  await user.click(retry);
  await screen.findByText('Notifications are kept for 90 days.');
  expect(await rows()).toHaveLength(25);
  expect(api.calls('POST /notifications/read')).toEqual([]);
});

it("words a notification in the player's language by its code, and otherwise as it was sent", async () => {
  const texts = async () => ({
    default: { notices: { PAID: { title: 'Payé', message: 'Total : {{sum, money}}' } } },
  });
  const payer = defineFeature({ id: 'payer', translations: { en: texts, fr: texts, it: texts, es: texts } });
  const inbox = mockInbox([
    { ...LOST, message: '<b>as typed</b>', code: 'UNHEARD_OF' },
    { ...WON, code: 'PAID', params: { sum: 12.5 } },
  ]);
  const { user } = await home({ features: [...features, payer], language: 'fr', api: inbox.api });
  await user.click(await bell('Notifications, 2 non lues'));
  const [paid, unknown] = await rows();
  expect(paid).toHaveTextContent('Total : 12,50');
  expect(unknown).toHaveTextContent('<b>as typed</b>');
});

it('is an empty list for a visitor, with no call', async () => {
  const { user, api } = await renderView(<Bell />, { features, api: mockInbox([WON]).api });
  await user.click(await bell('Notifications'));
  await screen.findByText('Nothing yet');
  expect(api.calls().filter(({ path }) => path.startsWith('/notifications'))).toEqual([]);
});

it('is left out against another provider', async () => {
  const { site } = await home({ isProviderMode: true });
  expect(site.fillers.map(({ id }) => id)).not.toContain('bell');
});

it('follows what is read in another tab', async () => {
  const { api, socket } = await home({ api: mockInbox([LOST, WON]).api });
  await bell('Notifications, 2 unread');
  api.on({ 'GET /notifications/unread': { unreadCount: 0 } });
  act(() => socket.push('notifications_read', {}));
  expect(await bell('Notifications')).toBeVisible();
});
