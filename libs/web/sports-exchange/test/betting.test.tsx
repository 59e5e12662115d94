import { signedIn, signedOut } from '@pavilion/session';
import { failure, never, renderView, testSession } from '@pavilion/testing-web';
import { act, fireEvent, screen, waitFor, within } from '@testing-library/react';
import { BetDock, MatchPage } from '../src/views';
import { betOn, openBets } from './bets';
import { bare, chase, runnerAt, upcoming } from './matches';
import { deltaOf, exchange, type ExchangeScenario } from './scenario';

const PLACE = 'POST /bet/match/odds';
const receipt = { betId: 77, status: 'matched', matchedStake: 10, averageOdds: 2, unmatchedStake: 0 };
const lostReply = () => Promise.reject(new TypeError('Failed to fetch'));

beforeEach(() => {
  window.matchMedia = () => ({ matches: true, addEventListener() {}, removeEventListener() {} }) as never;
});
afterEach(() => {
  jest.useRealTimers();
  sessionStorage.clear();
});

async function openSlip(price: RegExp, stake: string, scenario: ExchangeScenario = {}) {
  const site = await renderView(
    <>
      <MatchPage />
      <BetDock />
    </>,
    exchange({ signedIn: true, route: '/exchange/3', path: '/exchange/:gameId', ...scenario }),
  );
  const cell = await screen.findByLabelText(price);
  await site.user.click(cell);
  await site.user.keyboard(stake);
  const keys = () => site.api.calls(PLACE).map(({ headers }) => headers['Idempotency-Key']);
  return { ...site, cell, keys, slip: screen.getByRole('region', { name: /Bet slip|Coupon/ }) };
}

const backComets = (scenario?: ExchangeScenario) => openSlip(/^Back Canyon Comets at 2.00/, '10', scenario);
const press = (text: string | RegExp) => fireEvent.click(screen.getByText(text));
const pass = (ms: number) => act(() => jest.advanceTimersByTimeAsync(ms));

test('a bet is made by keyboard alone, and Escape returns to the price', async () => {
  const { user, api, slip, cell } = await backComets();
  await user.keyboard('{Shift>}{Tab}{/Shift}{ArrowUp}{ArrowUp}{Enter}');
  expect(await within(slip).findByText('10.00 matched at 2.04.')).toBeVisible();
  expect(api.calls(PLACE).map(({ body }) => body)).toEqual([
    { marketId: 30, selectionId: 3000, type: 'back', odds: 2.04, stake: 10 },
  ]);
  expect(document.activeElement).toContainElement(within(slip).getByRole('status'));
  await user.keyboard('{Escape}');
  expect(cell).toHaveFocus();
});

test('profit stands under each runner, with a what-if while the slip is open', async () => {
  const { slip } = await openSlip(/^Lay Harbour Kings at 2.52/, '50', {
    route: '/exchange/1',
    bets: openBets,
  });
  const market = screen.getByRole('region', { name: 'Match Odds' });
  await waitFor(() =>
    expect(market).toHaveTextContent('Harbour KingsIf it wins: +150.00With this bet: +74.00'),
  );
  expect(market).toHaveTextContent('Summit FalconsIf it wins: -100.00With this bet: -50.00');
  expect(slip).toHaveTextContent('Liability76.00Profit50.00');
});

test('moving prices leave the typed odds and the focus alone; a suspension and a dropped socket block the bet', async () => {
  const { socket, user, api, slip } = await backComets();
  act(() =>
    socket.push(
      'market_delta',
      deltaOf(upcoming, 2, { status: 'suspended', runners: [runnerAt(3000, '', 3)] }),
    ),
  );
  expect(within(slip).getByLabelText(/^Back Canyon Comets at 3.00/)).toBeVisible();
  expect(screen.getByLabelText('Odds')).toHaveValue('2.00');
  await user.keyboard('{Enter}');
  expect(slip).toHaveTextContent('The market is suspended.');

  act(() => socket.drop());
  await user.keyboard('{Enter}');
  expect(slip).toHaveTextContent('Prices are out of date.');
  expect(api.calls(PLACE)).toHaveLength(0);

  await act(async () => socket.restore());
  await waitFor(() => expect(slip).not.toHaveTextContent('Prices are out of date.'));
  await user.keyboard('{Enter}');
  await waitFor(() => expect(api.calls(PLACE)).toHaveLength(1));
});

test('a second press is ignored, and a late answer is called slow', async () => {
  const { keys, slip } = await backComets({ api: { [PLACE]: never } });
  jest.useFakeTimers();
  fireEvent.submit(slip.querySelector('form')!);
  fireEvent.submit(slip.querySelector('form')!);
  await pass(5000);
  expect(slip).toHaveTextContent('This is taking longer than usual.');
  expect(keys()).toHaveLength(1);
});

test('a lost reply is retried with the same key, also by hand', async () => {
  const { api, keys, slip } = await backComets({ api: { [PLACE]: lostReply } });
  jest.useFakeTimers();
  press('Place back bet');
  await pass(6000);
  expect(slip).toHaveTextContent('may or may not have been placed');
  api.on({ [PLACE]: receipt });
  press(/^Try again/);
  await pass(100);
  expect(slip).toHaveTextContent('10.00 matched at 2.00.');
  expect(keys()).toEqual(Array(5).fill(expect.any(String)));
  expect(new Set(keys()).size).toBe(1);
});

test('a retry is never sent for the next player, who also gets an empty slip', async () => {
  const { store, keys } = await backComets({ api: { [PLACE]: lostReply } });
  jest.useFakeTimers();
  press('Place back bet');
  await pass(100);
  act(() => {
    store.dispatch(signedOut('asked'));
    store.dispatch(signedIn({ ...testSession, token: 'another' }));
  });
  await pass(6000);
  expect(keys()).toHaveLength(1);
  expect(screen.getByText('Choose a price to start a bet.')).toBeVisible();
});

describe('after a reload', () => {
  async function reload(before: { unmount(): void }, scenario: ExchangeScenario = {}) {
    before.unmount();
    const site = await renderView(
      <BetDock />,
      exchange({ signedIn: true, tabStorage: sessionStorage, ...scenario }),
    );
    await screen.findByText('You have no open bets.');
    return site;
  }
  const EMPTY = 'Choose a price to start a bet.';

  test('the slip is as it was left, and what is then placed does not come back', async () => {
    const second = await reload(await backComets({ tabStorage: sessionStorage }));
    expect(screen.getByLabelText('Stake')).toHaveValue('10');
    press('Place back bet');
    await screen.findByText('10.00 matched at 2.00.');
    await reload(second);
    screen.getByText(EMPTY);
  });

  test.each([
    ['was placed', { wasDone: true }, false],
    ['cannot be asked about', lostReply, false],
    ['never arrived', { wasDone: false }, true],
  ])('a bet on its way that %s', async (_, verdict, isBack) => {
    const first = await backComets({ tabStorage: sessionStorage, api: { [PLACE]: never } });
    press('Place back bet');
    const { api } = await reload(first, { api: { 'POST /requests/close': verdict } });
    await waitFor(() => expect(api.calls('POST /requests/close')).not.toHaveLength(0));
    await act(async () => undefined);
    await screen.findByText(isBack ? 'Place back bet' : EMPTY);
    expect(api.calls(PLACE)).toEqual([]);
  });

  test('another player, and a damaged store, get an empty slip', async () => {
    const second = await reload(await backComets({ tabStorage: sessionStorage }), {
      signedIn: { username: 'other' },
    });
    screen.getByText(EMPTY);
    sessionStorage.setItem(
      'slip_exchange',
      JSON.stringify({ at: Date.now(), entries: [{ product: 'exchange', id: '1', stake: '1' }] }),
    );
    await reload(second);
    screen.getByText(EMPTY);
  });
});

test('a refusal is told in the player’s language, and keeps what was typed', async () => {
  const api = { [PLACE]: failure('INSUFFICIENT_FUNDS', { needed: 12.5, balance: 3 }) };
  const { slip } = await openSlip(/^Pour Canyon Comets à 2,00/, '12,5{Enter}', { api, language: 'fr' });
  await waitFor(() => expect(slip).toHaveTextContent('Il faut 12,50 et votre solde est de 3,00.'));
  expect(screen.getByLabelText('Mise')).toHaveValue('12,5');
});

test('a guard’s refusal links to the page that lifts it', async () => {
  const api = { [PLACE]: failure('BALANCE_IN_DEBT', { debt: 5, unlockAt: '/mybets' }) };
  const { slip } = await openSlip(/^Back Canyon Comets at 2.00/, '10{Enter}', { api });
  expect(await within(slip).findByText('Review this')).toHaveAttribute('href', '/mybets');
  expect(slip).toHaveTextContent('Not placed. Your balance is 5.00 below zero.');
});

test('several selections go under their own keys, and one that is blocked stays behind', async () => {
  const { user, api, keys, slip } = await backComets();
  await user.click(within(slip).getByLabelText(/^Keep if unmatched/));
  await user.click(screen.getByLabelText(/^Lay Lagoon Tigers at 1.99/));
  await user.keyboard('20');
  await user.click(screen.getByLabelText(/^Back Northgate at 2.30/));
  expect(slip).toHaveTextContent('Total liability29.80');
  press('Place 2 of 3 bets');
  await within(slip).findByText('20.00 matched at 1.99.');
  expect(api.calls(PLACE).map(({ body }) => body)).toEqual([
    { marketId: 30, selectionId: 3000, type: 'back', odds: 2, stake: 10, keep: true },
    { marketId: 30, selectionId: 3001, type: 'lay', odds: 1.99, stake: 20 },
  ]);
  expect(new Set(keys()).size).toBe(2);
  expect(slip).toHaveTextContent('Enter your stake.');
});

test('one click places a bet at once, but not into a suspended market, nor when that reopens', async () => {
  const { user, api, socket, slip, cell } = await openSlip(/^Back Canyon Comets at 2.00/, '{Escape}');
  await user.click(screen.getByLabelText('One-click betting'));
  await user.click(cell);
  await within(slip).findByText('10.00 matched at 2.00.');
  expect(cell).toHaveFocus();

  act(() => socket.push('market_delta', deltaOf(upcoming, 2, { status: 'suspended' })));
  await user.click(screen.getByLabelText(/^Lay Lagoon Tigers at 1.99/));
  expect(slip).toHaveTextContent('The market is suspended.');
  await act(async () => socket.push('market_delta', deltaOf(upcoming, 3, { status: 'open' })));
  expect(screen.getByText('Place lay bet')).not.toHaveAttribute('aria-disabled');
  expect(api.calls(PLACE)).toHaveLength(1);
});

test('a visitor is asked to log in, and keeps the slip', async () => {
  const { store, keys } = await backComets({ signedIn: false });
  press('Log in to bet');
  expect(store.getState().app.activeAuthModal).toBe('login');
  await act(async () => store.dispatch(signedIn(testSession)));
  expect(screen.getByLabelText('Stake')).toHaveValue('10');
  expect(screen.getByText('Place back bet')).toBeVisible();
  expect(keys()).toHaveLength(0);
});

test('an in-play bet counts through the delay, and says so when it lapses', async () => {
  const { api, socket, slip } = await openSlip(/^Back Harbour Kings at 2.50/, '10{Enter}', {
    route: '/exchange/1',
  });
  expect(await within(slip).findByRole('progressbar', { name: 'Bet delay' })).toHaveAttribute('max', '5000');
  const lapsed = betOn(chase, 100, { status: 'lapsed', matchedStake: 0 });
  api.on({ 'GET /bets': { items: [lapsed], nextCursor: null } });
  act(() => socket.push('bets_changed', { gameId: 1, marketId: 10, bets: [lapsed] }));
  await waitFor(() => expect(slip).toHaveTextContent('It cost you nothing.'));
});

test('a bet in its delay is polled for only while the socket is down', async () => {
  const { api, socket, slip } = await openSlip(/^Back Harbour Kings at 2.50/, '10', { route: '/exchange/1' });
  jest.useFakeTimers();
  press('Place back bet');
  await pass(500);
  api.on({
    'GET /bets': { items: [betOn(chase, 100, { status: 'lapsed', matchedStake: 0 })], nextCursor: null },
  });
  await pass(10_000);
  expect(slip).toHaveTextContent('In-play bets wait a moment');
  act(() => socket.drop());
  await pass(2500);
  expect(slip).toHaveTextContent('It cost you nothing.');
});

test('the player’s stake buttons and odds format are used', async () => {
  const preferences = { stakeButtons: [7.5, 2000], oddsFormat: 'fractional' as const };
  const { slip } = await openSlip(/^Back Canyon Comets at 1\/1,/, '1', { signedIn: { preferences } });
  press('2,000');
  expect(slip).toHaveTextContent('Liability2,000.00');
});

test('with another provider a lost reply is never repeated, and none of our own routes is called', async () => {
  const api = {
    'GET /bet/matches': [bare(upcoming)],
    'GET /bets': { items: [{ betId: 5, status: 'matched' }] },
    [PLACE]: lostReply,
  };
  const site = await backComets({ isProviderMode: true, api });
  expect(await screen.findByText('Bet 5')).toBeVisible();
  press('Place back bet');
  expect(await screen.findByText('Check my bets')).toBeVisible();
  fireEvent.submit(site.slip.querySelector('form')!);
  await act(async () => undefined);
  expect(site.keys()).toEqual([undefined]);
  const paths = site.api
    .calls()
    .map(({ path }) => path)
    .filter((path) => path.startsWith('/bet'));
  expect([...new Set(paths)].sort()).toEqual([
    '/bet/exposure/amount',
    '/bet/match/odds',
    '/bet/matches',
    '/bets',
  ]);
});
