import { depthChannel } from '@pavilion/contract/betting';
import { failure, renderView } from '@pavilion/testing-web';
import { act, fireEvent, screen, waitFor, within } from '@testing-library/react';
import { Profiler } from 'react';
import { BetDock, MatchPage } from '../src/views';
import { betOn, houseBets } from './bets';
import { chase, fancyOf, fullChase, quoteOf, runnerAt, upcoming } from './matches';
import { deltaOf, exchange, type ExchangeScenario } from './scenario';

// Each runner, market, scoreboard and the page itself calls one of these hooks whenever it renders.
const mockRenders = { page: 0, runners: [] as number[] };
jest.mock('@pavilion/realtime', () => {
  const realtime = jest.requireActual('@pavilion/realtime');
  const counted =
    (name: string) =>
    (...args: unknown[]) => (mockRenders.page++, realtime[name](...args));
  return {
    ...realtime,
    useMarkets: counted('useMarkets'),
    useMarketState: counted('useMarketState'),
    useMatchState: counted('useMatchState'),
    useRunnerPrices: (marketId: number, runner: { selectionId: number }) => {
      mockRenders.runners.push(runner.selectionId);
      return realtime.useRunnerPrices(marketId, runner);
    },
  };
});

beforeEach(() => {
  window.matchMedia = (query) =>
    ({ matches: query.includes('min-width'), addEventListener() {}, removeEventListener() {} }) as never;
});
afterEach(() => {
  jest.useRealTimers();
  jest.restoreAllMocks();
});

async function onMatch(scenario: ExchangeScenario = {}, onCommit = () => undefined as unknown) {
  const site = await renderView(
    <Profiler id="page" onRender={onCommit}>
      <MatchPage />
      <BetDock />
    </Profiler>,
    exchange({
      signedIn: true,
      matches: [fullChase, upcoming],
      route: '/exchange/1',
      path: '/exchange/:gameId',
      ...scenario,
    }),
  );
  await screen.findAllByText(/^Stake 1 to 500,000/);
  const sent = (route: string) => site.api.calls(route).map(({ body }) => body);
  return { ...site, sent, slip: screen.getByLabelText('Bet slip') };
}

const fancyRows = () =>
  [...screen.getByLabelText('Fancy').querySelector('ul')!.children].map((row) => row.textContent);

test('1,000 ticks on one runner render no other runner and no page, and a missed delta re-syncs', async () => {
  const onCommit = jest.fn();
  const { socket } = await onMatch({}, onCommit);
  await act(() => new Promise((resolve) => setTimeout(resolve, 250)));
  jest.useFakeTimers();
  Object.assign(mockRenders, { page: 0, runners: [] });
  onCommit.mockClear();

  for (let tick = 1; tick <= 1000; tick++) {
    const runners = [{ ...runnerAt(1000, '', 2.5), back: [{ price: 2.5, size: tick / 2 }] }];
    act(() => {
      socket.push('market_delta', deltaOf(chase, 1 + tick, { from: tick, runners }));
      jest.advanceTimersByTime(1);
    });
  }
  act(() => jest.advanceTimersByTime(100));
  expect(screen.getByLabelText('Back Harbour Kings at 2.50, 500 available')).toBeVisible();
  expect({ page: mockRenders.page, runners: [...new Set(mockRenders.runners)] }).toEqual({
    page: 0,
    runners: [1000],
  });
  expect(onCommit.mock.calls.length).toBeLessThanOrEqual(12);

  const [main, ...others] = fullChase.markets;
  const now = { ...main!, seq: 1003, runners: [runnerAt(1000, 'Harbour Kings', 4), main!.runners[1]] };
  socket.on({
    subscribe: () => ({ status: 'success', data: [{ ...fullChase, markets: [now, ...others] }] }),
  });
  act(() =>
    socket.push('market_delta', deltaOf(chase, 1003, { from: 1002, runners: [runnerAt(1000, '', 9)] })),
  );
  expect(screen.getAllByText('Reconnecting')).not.toHaveLength(0);
  await act(() => jest.advanceTimersByTimeAsync(200));
  expect(screen.getByLabelText(/^Back Harbour Kings at 4.00/)).toBeVisible();
  expect(screen.queryByText('Reconnecting')).toBeNull();
});

test('a fancy market shows its book, settles in its row, and a new one joins the end', async () => {
  const { user, socket } = await onMatch({ bets: houseBets });
  expect(fancyRows()).toEqual([
    '18 over runsBook -40.00 / +160.00158100160100',
    'R Varma runsBook681106890',
    'Fall of wicket 6Book16111016190Ball running',
  ]);
  await user.click(within(screen.getByLabelText('Fancy')).getByText('18 over runs'));
  expect(screen.getByLabelText('Your profit by runs')).toHaveTextContent(
    '151 or fewer-40.00152 to 160+160.00161 or more+40.00',
  );

  act(() => {
    socket.push(
      'market_delta',
      deltaOf(fullChase, 2, { marketId: 13, status: 'closed', quote: undefined, result: { runs: 52 } }),
    );
    socket.push('markets_added', {
      gameId: 1,
      markets: [fancyOf(16, 'batter_runs', { batter: 'D Osei' }, { quote: quoteOf(12, 12) })],
    });
  });
  await waitFor(() => expect(fancyRows()).toHaveLength(4));
  expect([fancyRows()[1], fancyRows()[3]]).toEqual(['R Varma runsBook52 runs', 'D Osei runsBook1210012100']);
});

test('waking fetches what opened meanwhile, and clears the rows that closed', async () => {
  const { socket } = await onMatch();
  const markets = [
    ...fullChase.markets.slice(0, 3),
    fancyOf(17, 'innings_runs', {}, { quote: quoteOf(177, 178) }),
  ];
  socket.on({ subscribe: () => ({ status: 'success', data: [{ ...fullChase, markets }] }) });
  fireEvent(document, new Event('visibilitychange'));
  await waitFor(() =>
    expect(fancyRows()).toEqual([
      expect.stringMatching(/^18 over runs/),
      expect.stringMatching(/^Innings runs/),
    ]),
  );
});

test('a quote that gets worse must be accepted, whether the socket or a refusal brings it', async () => {
  const FANCY = 'POST /bet/fancy/odds';
  const { user, socket, sent, slip } = await onMatch({
    api: { [FANCY]: failure('LINE_CHANGED', { line: 164, rate: 90 }) },
  });
  await user.click(screen.getByLabelText('Yes, 18 over runs, Summit Falcons: 160 at rate 100'));
  await user.keyboard('5');
  expect(slip).toHaveTextContent('The minimum stake is 10.00.');
  await user.keyboard('0');
  act(() => socket.push('market_delta', deltaOf(fullChase, 2, { marketId: 12, quote: quoteOf(160, 162) })));
  await within(slip).findByText('The quote has moved from 160 at 100 to 162 at 100.');
  await user.click(screen.getByText('Accept the new quote'));
  expect(sent(FANCY)).toEqual([]);
  await user.click(screen.getByText('Bet Yes'));
  await user.click(await screen.findByText('Accept the new quote'));
  await user.click(screen.getByText('Bet Yes'));
  await waitFor(() =>
    expect(sent(FANCY)).toEqual([
      { marketId: 12, type: 'back', line: 162, rate: 100, stake: 50 },
      { marketId: 12, type: 'back', line: 164, rate: 90, stake: 50 },
    ]),
  );
});

test('a bookmaker lay names its rate, and risks the stake times that rate', async () => {
  const { user, sent, slip } = await onMatch();
  await user.click(screen.getByLabelText(/^Lay Summit Falcons at 68.5,/));
  await user.keyboard('200');
  expect(slip).toHaveTextContent('Liability137.00Profit200.00');
  await user.keyboard('{Enter}');
  await waitFor(() =>
    expect(sent('POST /bet/bookmaker/odds')).toEqual([
      { marketId: 11, selectionId: 1101, type: 'lay', rate: 68.5, stake: 200 },
    ]),
  );
});

test('a player with orders is quoted by the server, may choose a floor, and is told after the delay', async () => {
  const [best] = chase.markets[0]!.runners[0]!.lay;
  const own = betOn(chase, 2, {
    status: 'unmatched',
    odds: best!.price,
    matchedStake: 0,
    unmatchedStake: best!.size,
  });
  const offerOf = (profit: number, win: number, staked: number) => ({
    status: 'quoted',
    profit,
    staked,
    runners: [{ selectionId: own.selectionId, win, lose: profit, unmatchedWin: 0, unmatchedLose: 0 }],
  });
  const pending = { cashOutId: 7, marketId: 10, status: 'pending', profit: 0, failure: null };
  const { user, api, socket, sent } = await onMatch({
    bets: [own, betOn(chase, 1, { odds: 3.81, averageOdds: 3.81 })],
    api: {
      'POST /bet/cashout': pending,
      'GET /bet/cashout/7': pending,
      'GET /bet/markets/:marketId/cashout': ({ query }) =>
        query.percent === '50' ? offerOf(-25, 165.5, 75) : offerOf(50, 50, 150),
    },
  });
  await user.click(await screen.findByText('+50.00'));
  fireEvent.change(screen.getByLabelText('How much to cash out'), { target: { value: 50 } });
  await user.click(await screen.findByLabelText('If the price moves, accept down to -26.50'));
  expect(screen.getByLabelText('Cash out')).toHaveTextContent(
    'If Harbour Kings wins+165.50If Summit Falcons wins-25.00',
  );
  await user.click(screen.getByText('Cash out 50%'));
  expect(await screen.findByLabelText('Bet delay')).toBeVisible();
  expect(sent('POST /bet/cashout')).toEqual([{ marketId: 10, percent: 50, profit: -25, minProfit: -26.5 }]);

  const failed = (profit: number) =>
    ({ ...pending, status: 'failed', failure: { code: 'CASH_OUT_CHANGED', params: { profit } } }) as const;
  act(() => socket.push('cash_out_ended', failed(-40)));
  expect(await screen.findByText('Not cashed out: the quote had moved to -40.00.')).toBeVisible();

  // The end of the next one is missed, and fetched when the socket is back.
  const next = { ...pending, cashOutId: 8 };
  api.on({ 'POST /bet/cashout': next, 'GET /bet/cashout/8': next });
  await user.click(screen.getByText('Cash out 50%'));
  await screen.findByLabelText('Bet delay');
  act(() => socket.drop());
  api.on({ 'GET /bet/cashout/8': { ...failed(-45), cashOutId: 8 } });
  await act(async () => socket.restore());
  expect(await screen.findByText('Not cashed out: the quote had moved to -45.00.')).toBeVisible();
});

test('the server’s quote is asked for again only when prices move, and at most once a second', async () => {
  const QUOTE = 'GET /bet/markets/:marketId/cashout';
  const own = betOn(chase, 2, { status: 'unmatched', matchedStake: 0, unmatchedStake: 5 });
  jest.useFakeTimers();
  const { api, socket } = await onMatch({ bets: [own, betOn(chase, 1)] });
  await waitFor(() => expect(api.calls(QUOTE)).not.toHaveLength(0));
  const askedIn = async (ms: number, step = (_at: number) => {}) => {
    const before = api.calls(QUOTE).length;
    for (let at = 0; at < ms; at += 250) {
      act(() => step(at));
      await act(() => jest.advanceTimersByTimeAsync(250));
    }
    return api.calls(QUOTE).length - before;
  };
  await askedIn(1500);
  expect(await askedIn(5000)).toBe(0);
  const move = (at: number) =>
    socket.push(
      'market_delta',
      deltaOf(chase, 2 + at / 250, { runners: [runnerAt(1000, '', 3 + at / 250)] }),
    );
  expect([3, 4]).toContain(await askedIn(3000, move));
  await askedIn(1500);
  expect(await askedIn(5000)).toBe(0);
});

test.each([
  ['levelled at 4.1', [100, 4.7], [114.63, 4.1], null],
  ['levelled at 50', [10.03, 60], [12.04, 50], null],
  ['small, and not level', [2, 2], [1, 2], 'Cash out –'],
] as const)('with nothing on offer, a position that is %s', async (_, back, lay, button) => {
  const [market] = chase.markets;
  const runners = market!.runners.map((runner) => ({ ...runner, back: [], lay: [] }));
  const bets = [back, lay].map(([stake, odds], id) =>
    betOn(chase, id, { type: id ? 'lay' : 'back', stake, matchedStake: stake, odds, averageOdds: odds }),
  );
  await onMatch({ matches: [{ ...chase, markets: [{ ...market!, runners }] }], bets });
  await screen.findAllByText(/^If it wins/);
  expect(screen.queryByText('Cash out')?.textContent ?? null).toBe(button);
});

test('the ladder shows depth, orders and profit, and the keyboard cancels and bets', async () => {
  jest.spyOn(HTMLElement.prototype, 'offsetHeight', 'get').mockReturnValue(420);
  jest.spyOn(Element.prototype, 'clientHeight', 'get').mockReturnValue(420);
  jest.spyOn(Element.prototype, 'scrollHeight', 'get').mockReturnValue(351 * 28);
  HTMLElement.prototype.scrollTo = function (this: HTMLElement, { top }: any) {
    this.scrollTop = top;
  };
  const order = betOn(chase, 2, { status: 'unmatched', odds: 2.54, matchedStake: 0, unmatchedStake: 30 });
  // A whole page of others comes before it.
  const newer = Array.from({ length: 100 }, (_, index) => ({
    ...order,
    betId: 200 - index,
    odds: 900,
    stake: 1,
    unmatchedStake: 1,
  }));
  const { user, sent, slip } = await onMatch({ bets: [...newer, order, betOn(chase, 1)] });
  await user.click(screen.getByText('Ladder'));
  const ladder = await screen.findByLabelText('Ladder of Harbour Kings', {}, { timeout: 20_000 });
  expect(await within(ladder).findByLabelText('Cancel: Back 30.00 at 2.54')).toBeVisible();
  expect(within(ladder).getByLabelText('Back at 2.40, 700.00 available')).toBeVisible();
  expect(within(ladder).getByLabelText('Close at 2.40 for +4.16')).toBeVisible();

  ladder.focus();
  await user.keyboard('{ArrowUp}{ArrowUp}{Delete}');
  await waitFor(() => expect(sent('POST /bet/cancel')).toEqual([{ betId: 2 }]));
  await user.keyboard('{ArrowRight}{ArrowRight}{Enter}');
  expect(slip).toHaveTextContent('Lay (bet against)');
  expect(within(slip).getByLabelText('Odds')).toHaveValue('2.54');
});

test('a ladder leaves its channel when the market closes, and one opened later takes one snapshot', async () => {
  const { user, socket } = await onMatch();
  const leave = jest.fn();
  socket.on({ leave });
  const ladder = () => screen.findByLabelText('Ladder of Harbour Kings', {}, { timeout: 20_000 });
  await user.click(screen.getByText('Ladder'));
  await ladder();
  expect(leave).not.toHaveBeenCalled();

  act(() => socket.push('market_delta', deltaOf(chase, 2, { status: 'closed' })));
  await waitFor(() =>
    expect(leave.mock.calls).toEqual([[{ channel: depthChannel(chase.markets[0]!.marketId) }]]),
  );
  expect(await ladder()).toBeVisible();

  await user.dblClick(screen.getByText('Ladder'));
  expect(await ladder()).toBeVisible();
  await waitFor(() => expect(leave).toHaveBeenCalledTimes(2));
});

test('standard markets and runners are named in the player’s language', async () => {
  await renderView(
    <MatchPage />,
    exchange({ route: '/exchange/4', path: '/exchange/:gameId', language: 'fr' }),
  );
  expect(await screen.findByLabelText('Plus/moins de 2,5 buts')).toHaveTextContent('Moins de 2,5');
  expect(screen.getByLabelText('Vainqueur du match')).toHaveTextContent('Match nul');
  expect(screen.getByLabelText('First Scorer')).toBeVisible();
});

test('a resting back is marked at its price among the lays, and nowhere else', async () => {
  const [runner] = fullChase.markets[0]!.runners;
  const odds = runner!.lay[1]!.price;
  await onMatch({
    bets: [betOn(fullChase, 7, { odds, status: 'partially_matched', matchedStake: 40, unmatchedStake: 60 })],
  });
  const marked = await screen.findAllByLabelText(/with your own order$/);
  expect(marked.map((cell) => cell.getAttribute('aria-label'))).toEqual([
    expect.stringContaining(`Lay ${runner!.name} at ${odds.toFixed(2)},`),
  ]);
});
