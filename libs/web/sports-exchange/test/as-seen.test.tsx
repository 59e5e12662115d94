import { failure, never, renderView } from '@pavilion/testing-web';
import { act, fireEvent, screen, waitFor, within } from '@testing-library/react';
import { BetDock, MatchPage, MyBetsPage } from '../src/views';
import { betOn } from './bets';
import { chase, fullChase, quoteOf, runnerAt, upcoming } from './matches';
import { deltaOf, exchange, type ExchangeScenario } from './scenario';

const [FANCY, CHANGE, CANCEL] = ['POST /bet/fancy/odds', 'POST /bet/change', 'POST /bet/cancel'];
const waiting = { status: 'unmatched', matchedStake: 0, averageOdds: 0, unmatchedStake: 100 } as const;
const order = betOn(upcoming, 8, waiting);
const partly = {
  ...order,
  status: 'partially_matched',
  matchedStake: 70,
  averageOdds: 2.5,
  unmatchedStake: 30,
} as const;

beforeEach(() => {
  window.matchMedia = (query) =>
    ({ matches: query.includes('min-width'), addEventListener() {}, removeEventListener() {} }) as never;
});
afterEach(() => jest.useRealTimers());

const press = (text: string | RegExp) => fireEvent.click(screen.getByText(text));
const pass = (ms: number) => act(() => jest.advanceTimersByTimeAsync(ms));

async function open(view, scenario: ExchangeScenario) {
  const site = await renderView(
    view,
    exchange({ signedIn: true, matches: [fullChase, upcoming], ...scenario }),
  );
  return { ...site, sent: (route: string) => site.api.calls(route).map(({ body }) => body) };
}

async function onMatch(scenario: ExchangeScenario = {}) {
  const view = (
    <>
      <MatchPage />
      <BetDock />
    </>
  );
  const site = await open(view, { route: '/exchange/1', path: '/exchange/:gameId', ...scenario });
  await screen.findAllByText(/^Stake 1 to 500,000/);
  return { ...site, slip: screen.getByLabelText('Bet slip') };
}

describe('changing an order', () => {
  async function typed80(scenario: ExchangeScenario = {}) {
    const site = await open(<MyBetsPage />, { bets: [order], ...scenario });
    await site.user.click(await screen.findByText('Change'));
    fireEvent.change(screen.getByLabelText('Unmatched'), { target: { value: '80' } });
    return site;
  }
  const OVERTAKEN = 'Nothing was changed: only 30.00 of the 100.00 is still unmatched.';

  test('a match while the form is open is told, and the change starts again from what is left', async () => {
    const { api, socket, user, sent } = await typed80();
    api.on({ 'GET /bet/history': { items: [{ product: 'exchange', bet: partly }], nextCursor: null } });
    act(() => socket.push('bets_changed', { gameId: 3, marketId: 30, bets: [partly] }));
    await screen.findByText(OVERTAKEN);
    await user.click(screen.getByText('Change the rest'));
    expect([sent(CHANGE), screen.getByLabelText<HTMLInputElement>('Unmatched').value]).toEqual([[], '30']);
    fireEvent.change(screen.getByLabelText('Unmatched'), { target: { value: '१०' } });
    fireEvent.change(screen.getByLabelText('Odds'), { target: { value: '٢٫٦' } });
    await user.click(screen.getByText('Save'));
    await waitFor(() =>
      expect(sent(CHANGE)).toEqual([{ betId: 8, unmatchedStake: 30, stake: 10, odds: 2.6 }]),
    );
  });

  test('a refusal tells of it when the socket has not', async () => {
    const { sent } = await typed80({ api: { [CHANGE]: failure('UNMATCHED_CHANGED', { unmatched: 30 }) } });
    press('Save');
    await screen.findByText(OVERTAKEN);
    expect(sent(CHANGE)).toEqual([{ betId: 8, unmatchedStake: 100, stake: 80 }]);
  });

  test('the order that gave way reads Changed, and others say why they ended', async () => {
    const ended = { ...order, status: 'cancelled', unmatchedStake: 0 } as const;
    const bets = [
      { ...ended, cancelReason: 'changed' as const },
      { ...ended, betId: 7, cancelReason: 'own_order' as const },
    ];
    await open(<MyBetsPage />, { bets, route: '/mybets?state=settled' });
    expect((await screen.findByText('Changed')).closest('li')).toHaveTextContent('went on as a new bet');
    expect(screen.getByText('Cancelled').closest('li')).toHaveTextContent('your opposite bet');
  });
});

describe('cancelling', () => {
  test('says what was matched before the cancel arrived', async () => {
    await open(<MyBetsPage />, { bets: [order], api: { [CANCEL]: { ...partly, unmatchedStake: 0 } } });
    fireEvent.click(await screen.findByText('Cancel bet'));
    await screen.findByText('70.00 had been matched by then, and stands. The rest was cancelled.');
  });

  test('all says what it left in the delay', async () => {
    await open(<MyBetsPage />, { bets: [order], api: { [`${CANCEL}/all`]: { cancelled: 1, inDelay: 1 } } });
    fireEvent.click(await screen.findByText('Cancel all'));
    await screen.findByText('1 bet is in the bet delay, and was not cancelled.');
  });

  test('a second tap spares the order that moves up under the finger', async () => {
    jest.useFakeTimers();
    const { sent } = await open(<MyBetsPage />, { bets: [order, { ...order, betId: 7 }], settleMs: 500 });
    await screen.findAllByText('Cancel bet');
    await pass(600);
    fireEvent.click(screen.getAllByText('Cancel bet')[0]!);
    await pass(300);
    press('Cancel bet');
    await pass(600);
    expect(sent(CANCEL)).toEqual([{ betId: 8 }]);
  });
});

describe('a new quote', () => {
  async function moved(side: string, quote: ReturnType<typeof quoteOf>) {
    jest.useFakeTimers();
    const site = await onMatch({ settleMs: 500, api: { [FANCY]: never } });
    fireEvent.click(screen.getByLabelText(new RegExp(`^${side}, 18 over runs`)));
    fireEvent.change(screen.getByLabelText('Stake'), { target: { value: '50' } });
    act(() => site.socket.push('market_delta', deltaOf(fullChase, 2, { marketId: 12, quote })));
    await pass(200);
    await pass(600);
    return site;
  }

  test('is what the slip shows while it waits to be accepted', async () => {
    const { slip } = await moved('No', { no: { line: 155, rate: 120 }, yes: { line: 157, rate: 100 } });
    within(slip).getByText('No: under 155');
    expect(slip).toHaveTextContent('Liability60.00Profit50.00');
    expect(slip).not.toHaveTextContent(/under 158|157 or fewer/);
  });

  test.each([
    ['tap', () => press(/^(Accept the new quote|Bet Yes)$/)],
    ['Enter', () => fireEvent.submit(screen.getByLabelText('Stake').closest('form')!)],
  ])('is accepted, and not staked, by a double %s', async (_, act) => {
    const { sent } = await moved('Yes', quoteOf(160, 162));
    act();
    await pass(300);
    act();
    await pass(600);
    expect(sent(FANCY)).toEqual([]);
    act();
    await pass(10);
    expect(sent(FANCY)).toEqual([{ marketId: 12, type: 'back', line: 162, rate: 100, stake: 50 }]);
  });
});

test('a cash out is held to the figure that was on show a moment before the press', async () => {
  jest.useFakeTimers();
  const { socket, sent } = await onMatch({ bets: [betOn(chase, 1)], api: { 'POST /bet/cashout': never } });
  const figure = () => Number(screen.getByText(/^Cash out for/).textContent.replace('Cash out for', ''));
  fireEvent.click(await screen.findByText('Cash out'));
  await pass(1000);
  const seen = figure();
  act(() => socket.push('market_delta', deltaOf(chase, 2, { runners: [runnerAt(1000, '', 3)] })));
  await pass(200);
  expect(figure()).toBeLessThan(seen);
  press(/^Cash out for/);
  await pass(10);
  expect(sent('POST /bet/cashout')).toEqual([{ marketId: 10, percent: 100, profit: seen }]);
});

test('a match’s new limits reach the page that is open', async () => {
  const { api, socket } = await onMatch();
  const range = { min: 5, max: 40 };
  const stakes = { match_odds: range, bookmaker: range, fancy: range };
  api.on({ 'GET /sports/match/settings': { gameId: 1, stakes, maxLiability: null } });
  act(() => socket.push('matches_changed', {}));
  await screen.findAllByText('Stake 5 to 40');
  expect(screen.queryByText(/^Stake 1 to/)).toBeNull();
});

test.each([
  [
    'BET_LAPSED',
    'in_play',
    'A v B, Odds. The match started before your bet was matched. Your stake of 30.00 lapsed, and cost you nothing.',
  ],
  ['CASH_OUT_FAILED', 'moved', 'A v B, Odds. The quote fell during the bet delay. Your matched bets stand.'],
])('%s is told with its cause, on a page with no bets', async (code, reason, text) => {
  const { socket } = await open(null, {});
  const params = { match: 'A v B', market: 'Odds', amount: 30, lapse: reason, trouble: reason };
  act(() =>
    socket.push('sub:notification_toast', { title: '', message: '', status: 'warning', code, params }),
  );
  await screen.findByText(text, {}, { timeout: 20_000 });
});
