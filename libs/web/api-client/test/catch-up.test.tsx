import { holdNews } from '@pavilion/session';
import { never, renderView } from '@pavilion/testing-web';
import { act, screen, waitFor } from '@testing-library/react';
import { clientOf } from '../src';

const client = clientOf();
const news = client.get('/news');
const link = client.get('/link', { skipsCatchUp: true });
const stuck = client.get('/stuck');

function Page() {
  stuck.useQuery();
  const { data, error } = news.useQuery();
  const address = link.useQuery().data;
  return <p>{error ? 'failed' : `${data} ${address}`}</p>;
}

async function open() {
  const api = { 'GET /news': 'old', 'GET /link': 'first', 'GET /stuck': never };
  const site = await renderView(<Page />, { signedIn: true, api });
  await screen.findByText('old first');
  site.api.on({ 'GET /news': 'new', 'GET /link': 'second' });
  return site;
}

const goOnline = () => dispatchEvent(new Event('online'));

it.each([
  ['the network returns', goOnline],
  ['the tab is shown', () => document.dispatchEvent(new Event('visibilitychange'))],
  ['the socket reconnects', ({ socket }) => [socket.drop(), socket.restore()]],
])('fetches again when %s, though another call hangs', async (_name, wake) => {
  const site = await open();
  act(() => void wake(site));
  expect(await screen.findByText('new first')).toBeTruthy();
  expect(site.api.calls('GET /link')).toHaveLength(1);
});

it('leaves the page as it is while the server is out of reach', async () => {
  const { api } = await open();
  const lost = jest.fn(() => Promise.reject(new Error('offline')));
  api.on({ 'GET /getAppDetails': lost, 'GET /news': lost });
  await act(async () => void goOnline());
  await waitFor(() => expect(lost).toHaveBeenCalled());
  expect(api.calls('GET /news')).toHaveLength(1);
  expect(screen.getByText('old first')).toBeTruthy();
});

it("waits for a game's result to be shown", async () => {
  const { api } = await open();
  const release = holdNews();
  const before = api.calls('GET /profile').length;
  act(() => void goOnline());
  await waitFor(() => expect(api.calls('GET /profile')).toHaveLength(before + 1));
  expect(api.calls('GET /news')).toHaveLength(1);
  act(release);
  expect(await screen.findByText('new first')).toBeTruthy();
});
