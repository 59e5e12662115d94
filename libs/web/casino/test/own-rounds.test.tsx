import { jest } from '@jest/globals';
import { plinkoPays } from '@pavilion/fairness';
import { failure, never, renderView } from '@pavilion/testing-web';
import { act, fireEvent, screen, within } from '@testing-library/react';
import { Verifier } from '../src/fairness/verifier';
import { GameView } from '../src/page/game-page';
import { button, listOf, openFrozen, openTab, pass, tap } from './frozen-page';
import { firstPair, handOf } from './mock-tables';
import { gameScenario, roundOf } from './scenario';

jest.setTimeout(60_000);
afterEach(() => void jest.useRealTimers());

const SLOW = { timeout: 20_000 };
const ALL_REPEATS_MS = 5400;
const ROLL = roundOf('dice', { side: 'over', target: 5050, roll: 7467 }, { stake: 1, payout: 2 });
const keysOf = (calls) => new Set(calls.map(({ headers }) => JSON.stringify(headers)));

describe('mines', () => {
  const board = (picks: number[]) =>
    roundOf('mines', { mines: 5, picks }, { status: 'open', step: picks.length });
  const ended = (picks: number[], payout: number) =>
    roundOf('mines', { mines: 5, picks, mineTiles: [4, 9, 14, 19, 24] }, { step: picks.length, payout });

  /** Each move is answered after 300 ms. The last column is mined. */
  function openBoard() {
    const picks = [12];
    return openFrozen('mines', /^Cash out/, {
      'GET /casino/rounds': listOf(board([12])),
      'POST /casino/play': never,
      'POST /casino/act': async ({ body: { action } }) => {
        await new Promise((resolve) => setTimeout(resolve, 300));
        if (action.type === 'cashOut') return ended(picks, 12.37);
        picks.push(action.tile);
        return action.tile % 5 === 4 ? ended(picks, 0) : board(picks);
      },
    });
  }

  test('a second tap on Cash out starts no round, and a later tap does', async () => {
    const { sent } = await openBoard();
    await tap(/^Cash out/, 700);
    await tap('Start');
    expect(sent('/casino/play')).toEqual([]);
    await pass(500);
    await tap('Start');
    expect(sent('/casino/play')).toHaveLength(1);
  });

  test('picks and a cash out made while a pick is on its way are sent in order, once each', async () => {
    const { sent } = await openBoard();
    for (const name of [
      'Row 1, column 1',
      'Row 1, column 2',
      'Row 1, column 2',
      /^Cash out/,
      'Row 1, column 3',
    ])
      await tap(name, 20);
    await pass(1500);
    expect(sent('/casino/act').map(({ step, action }) => [step, action.tile ?? action.type])).toEqual([
      [1, 0],
      [2, 1],
      [3, 'cashOut'],
    ]);
    screen.getByText(/You won 12.37/);
  });

  test('a mine drops the picks that waited', async () => {
    const { sent } = await openBoard();
    for (const name of ['Row 1, column 5', 'Row 1, column 1']) await tap(name, 20);
    await pass(1000);
    expect(sent('/casino/act')).toHaveLength(1);
    screen.getByText('No win');
  });

  test("the board follows another window's moves, and the paytable the round's mines", async () => {
    const { api, socket } = await openBoard();
    await openTab('Paytable');
    expect(within(screen.getByRole('tabpanel')).getByLabelText('Mines')).toMatchObject({
      value: '5',
      disabled: true,
    });
    api.on({ 'GET /casino/rounds': listOf(ended([12, 0], 15.63)) });
    act(() => socket.push('casino_changed', null));
    await pass();
    screen.getByText('Last round: stake 10.00, payout 15.63');
    button('Gem in row 1, column 1');
  });
});

describe('blackjack', () => {
  const [dealt, stood] = [handOf(firstPair(), 10, []), handOf(firstPair(), 10, ['stand'])];

  test('a hand whose replies were all lost is found on the table', async () => {
    const { api } = await openFrozen('blackjack', 'Deal', { 'POST /casino/play': failure('INTERNAL') });
    api.on({ 'GET /casino/rounds': listOf(dealt) });
    await tap('Deal', ALL_REPEATS_MS);
    button('Stand');
    expect(screen.queryByRole('alert')).toBeNull();
  });

  test.each([
    ['its replies were all lost', failure('INTERNAL')],
    ['another window finished it', failure('ROUND_MOVED_ON')],
  ])('a finished hand offers no moves when %s', async (_why, answer) => {
    const { api } = await openFrozen('blackjack', 'Stand', {
      'GET /casino/rounds': listOf(dealt),
      'POST /casino/act': answer,
    });
    api.on({ 'GET /casino/rounds': listOf(stood) });
    await tap('Stand', ALL_REPEATS_MS);
    expect(screen.queryByRole('button', { name: 'Stand' })).toBeNull();
    screen.getByText(/^Last round: stake 10.00/);
    screen.getByRole('group', { name: 'Your hand' });
  });

  test('no empty table is shown while the latest hand cannot be read', async () => {
    const { user, api } = await renderView(
      <GameView gameId="blackjack" />,
      gameScenario('blackjack', { 'GET /casino/rounds': failure('INTERNAL') }),
    );
    const retry = await screen.findByRole('button', { name: 'Try again' }, SLOW);
    expect(screen.queryByRole('button', { name: 'Deal' })).toBeNull();
    api.on({ 'GET /casino/rounds': listOf(dealt) });
    await user.click(retry);
    await screen.findByRole('button', { name: 'Stand' }, SLOW);
  });

  test('a key pressed twice makes one move, however quick the answer', async () => {
    const { sent } = await openFrozen('blackjack', 'Hit', {
      'GET /casino/rounds': listOf(dealt),
      'POST /casino/act': { ...dealt, step: 1 },
    });
    for (const waitMs of [300, 300, 100]) {
      fireEvent.keyDown(button('Hit'), { key: 'h' });
      await pass(waitMs);
    }
    // The third press came 600 ms after the first.
    expect(sent('/casino/act').map(({ step }) => step)).toEqual([0, 1]);
    expect(fireEvent.keyDown(button('Hit'), { key: 'Enter', repeat: true })).toBe(false);
  });
});

test.each([
  ['is a new bet if its round is found', ROLL, 2],
  ['repeats it if it is not', null, 1],
])('the press after an unanswered roll %s', async (_what, latest, keys) => {
  const { api } = await openFrozen('dice', 'Roll', { 'POST /casino/play': failure('INTERNAL') });
  api.on({ 'GET /casino/rounds': listOf(latest), 'POST /casino/play': failure('INTERNAL') });
  await tap('Roll', ALL_REPEATS_MS);
  screen.getByText(latest ? 'Last round: stake 1.00, payout 2.00' : /We got no answer/);
  api.on({ 'POST /casino/play': never });
  await tap('Roll');
  expect(keysOf(api.calls('POST /casino/play')).size).toBe(keys);
});

test("roulette's last round gives way to the next chip", async () => {
  const spin = roundOf('roulette', { chips: { 17: 10 }, result: 17 }, { payout: 360 });
  await openFrozen('roulette', 'Spin', { 'GET /casino/rounds': listOf(spin) });
  screen.getByText('Last round: stake 10.00, payout 360.00');
  await tap('Red');
  expect(screen.queryByText(/^Last round/)).toBeNull();
});

test("plinko's paytable and its board have one set of settings", async () => {
  const { sent } = await openFrozen('plinko', 'Drop a ball', { 'POST /casino/play': never });
  fireEvent.change(screen.getByLabelText('Risk'), { target: { value: 'high' } });
  await openTab('Paytable');
  const paytable = within(screen.getByRole('tabpanel'));
  fireEvent.change(paytable.getByLabelText('Rows'), { target: { value: '8' } });
  expect(paytable.getAllByText(/×$/).map((cell) => cell.textContent)).toEqual(
    plinkoPays(8, 'high').map((pays) => `${(pays / 100).toFixed(2)}×`),
  );
  await tap('Drop a ball');
  expect(sent('/casino/play')[0].choice).toEqual({ rows: 8, risk: 'high' });
  expect(paytable.getByLabelText('Rows')).toMatchObject({ disabled: true });
});

test('the nonce follows a round played here, and one played in another window', async () => {
  const pair = gameScenario('dice').api['GET /casino/seeds'];
  const { api, socket } = await openFrozen('dice', 'Roll', { 'POST /casino/play': ROLL });
  await openTab('Fairness');
  await pass();
  api.on({ 'GET /casino/seeds': { ...pair, nonce: 41 } });
  await tap('Roll', 1000);
  screen.getByText('41');
  api.on({ 'GET /casino/seeds': { ...pair, nonce: 42 } });
  act(() => socket.push('casino_changed', null));
  await pass();
  screen.getByText('42');
});

test('a stake and a target are read in any digits', async () => {
  const { sent } = await openFrozen('limbo', 'Launch', { 'POST /casino/play': never });
  fireEvent.change(screen.getByLabelText('Stake'), { target: { value: '५००/-' } });
  fireEvent.change(screen.getByLabelText('Target'), { target: { value: '٢٫٥x' } });
  await tap('Launch');
  expect(sent('/casino/play')).toEqual([{ gameId: 'limbo', stake: 500, choice: { target: 250 } }]);
});

test("the verifier's nonce is read in any digits", async () => {
  await renderView(<Verifier />, { ...gameScenario('dice'), signedIn: false });
  await screen.findByLabelText('Game', {}, SLOW);
  const typed = { 'Server seed': 'server seed', 'Client seed': 'client seed', Nonce: '১' };
  for (const [label, value] of Object.entries(typed))
    await act(async () => fireEvent.change(screen.getByLabelText(label), { target: { value } }));
  await screen.findByText('74.67');
});
