import { failure, renderSite, renderView } from '@pavilion/testing-web';
import { act, screen, waitFor, within } from '@testing-library/react';
import { InPlayPage, MatchPage, MyBetsPage, SportsPage } from '../src/views';
import { betOn, openBets, settledBets } from './bets';
import { chase, chaseScore, derby, innings, replay, upcoming } from './matches';
import { exchange } from './scenario';

const listed = () => screen.queryAllByRole('article').map((match) => match.getAttribute('aria-label'));
const onMatch = (gameId: string) =>
  renderView(<MatchPage />, exchange({ route: `/exchange/${gameId}`, path: '/exchange/:gameId' }));

test('the list labels, credits and gives results', async () => {
  await renderView(<SportsPage />, exchange());
  expect(await screen.findByLabelText(chase.name)).toHaveTextContent(
    /LiveSimulated.*Summit Falcons need 38 runs from 26 balls/,
  );
  expect(screen.getByLabelText(replay.name)).toHaveTextContent('Replay');
  expect(screen.getByText(replay.credit!)).toBeVisible();
  expect(screen.getByText('Monsoon Riders won by 17 runs')).toBeVisible();
});

test('the list filters by sport', async () => {
  await renderView(<SportsPage />, exchange({ route: '/sports?sport=1' }));
  await waitFor(() => expect(listed()).toEqual([derby.name]));
});

test('a search narrows the list, and a player’s star is saved and listed', async () => {
  const { user, api, address } = await renderView(
    <SportsPage />,
    exchange({ signedIn: true, route: '/sports' }),
  );
  await user.type(await screen.findByLabelText('Search matches'), 'quay');
  await waitFor(() => expect(listed()).toEqual([derby.name]));
  expect(address()).toBe('/sports?q=quay');
  await user.click(screen.getByLabelText(`Favourite: ${derby.name}`));
  await user.clear(screen.getByLabelText('Search matches'));
  await user.click(screen.getByLabelText('Favourites'));
  await waitFor(() => expect(address()).toBe('/sports?sport=favourites'));
  expect(listed()).toEqual([derby.name]);
  expect(api.calls('POST /profile/preferences')[0]!.body).toEqual({ favourites: ['match:4'] });
});

test('the in-play list recovers from a failure, and gains a match that starts', async () => {
  const { api, socket, user } = await renderView(
    <InPlayPage />,
    exchange({ api: { 'GET /bet/matches': failure('INTERNAL') } }),
  );
  const retry = await screen.findByText('Try again');
  api.on({ 'GET /bet/matches': [chase, upcoming] });
  await user.click(retry);
  await waitFor(() => expect(listed()).toEqual([chase.name]));
  api.on({ 'GET /bet/matches': [chase, { ...upcoming, phase: 'in_play', inPlay: true }] });
  act(() => socket.push('matches_changed', {}));
  await waitFor(() => expect(listed()).toEqual([chase.name, upcoming.name]));
});

test('a price on the landing page opens its match with the slip filled in', async () => {
  const { user, address } = await renderSite(exchange());
  await user.click(await screen.findByLabelText(/^Lay Delta Herons at 1.83/));
  expect(await screen.findByLabelText('Odds', {}, { timeout: 20_000 })).toHaveValue('1.83');
  expect(address()).toBe('/exchange/2');
});

test('the scoreboard follows the score to a super over', async () => {
  const { socket } = await onMatch('1');
  expect(await screen.findByLabelText('This over: 4, 0, 1wd, W, 6')).toBeVisible();
  const score = {
    ...chaseScore,
    state: 'finished' as const,
    innings: [...chaseScore.innings, innings('Harbour Kings', 15, 1, 6, true)],
    result: { kind: 'win', winner: 'Harbour Kings', method: 'super_over' } as const,
  };
  act(() => socket.push('match_state', { gameId: 1, version: 2, phase: 'finished', inPlay: false, score }));
  expect(await screen.findByText('Harbour Kings won (super over)')).toBeVisible();
  expect(screen.getByText('176/7').parentElement).toHaveTextContent('Super over 15/1');
});

test('an unknown match says so', async () => {
  await onMatch('nonsense');
  expect(await screen.findByText('There is no such match.')).toBeVisible();
});

test('my bets cancels, and shows commission per market', async () => {
  const { user } = await renderView(
    <MyBetsPage />,
    exchange({ signedIn: true, bets: [...openBets, ...settledBets] }),
  );
  await user.click(await screen.findByText('Cancel bet'));
  await waitFor(() => expect(screen.queryByText('Unmatched')).toBeNull());
  await user.click(screen.getByLabelText('Settled'));
  expect((await screen.findByText('Commission')).closest('dl')).toHaveTextContent(
    'Market total+110.00Commission5.50Net+104.50',
  );
});

test('my bets changes only what was altered, cancels all, and filters', async () => {
  const { user, api } = await renderView(
    <MyBetsPage />,
    exchange({ signedIn: true, bets: [...openBets, ...settledBets] }),
  );
  await user.click((await screen.findAllByText('Change'))[0]!);
  await user.keyboard('{ArrowUp}{Enter}');
  expect(await screen.findByText('1.51')).toBeVisible();
  expect(api.calls('POST /bet/change')[0]!.body).toEqual({ betId: 8, unmatchedStake: 100, odds: 1.51 });
  await user.click(screen.getByText('Cancel all'));
  await waitFor(() => expect(screen.queryByText('Change')).toBeNull());

  await user.click(screen.getByLabelText('Settled'));
  expect(await screen.findByText('+292.00')).toBeVisible();
  await user.selectOptions(screen.getByLabelText('Kind of market'), 'Fancy');
  expect(await screen.findByText('No bet fits these filters.')).toBeVisible();
  expect(api.calls('GET /bet/profit').at(-1)!.query).toEqual({ kind: 'fancy' });
});

test('my bets turns pages both ways', async () => {
  const bets = Array.from({ length: 26 }, (_, index) => betOn(chase, 200 - index));
  const { user } = await renderView(<MyBetsPage />, exchange({ signedIn: true, bets }));
  await user.click(await screen.findByText('Older'));
  await waitFor(() => expect(screen.getAllByText(/Bet \d+$/)).toHaveLength(1));
  await user.click(within(screen.getByLabelText('Pages')).getByText('Newer'));
  await waitFor(() => expect(screen.getAllByText(/Bet \d+$/)).toHaveLength(25));
});

test('a settlement is told in the player’s language', async () => {
  const { socket } = await renderView(null, exchange({ signedIn: true, language: 'es' }));
  const params = { match: 'A v B', market: 'Match Odds', amount: 142.5, commission: 7.5 };
  act(() =>
    socket.push('sub:notification_toast', {
      title: '',
      message: '',
      status: 'success',
      code: 'BET_WON',
      params,
    }),
  );
  expect(await screen.findByText('Has ganado 142,50', {}, { timeout: 20_000 })).toBeInTheDocument();
});
