import { jest } from '@jest/globals';
import {
  balanceHeld,
  balanceReleased,
  holdNews,
  setLanguage,
  walletReceived,
  whenRevealed,
} from '@pavilion/session';
import { type ApiCall, failure, never, renderView } from '@pavilion/testing-web';
import { act, fireEvent, screen, waitFor } from '@testing-library/react';
import { Verifier } from '../src/fairness/verifier';
import { GameView } from '../src/page/game-page';
import { gameScenario, roundOf } from './scenario';

const SLOW = { timeout: 10_000 };
const WON = roundOf('dice', { side: 'over', target: 5050, roll: 7467 }, { stake: 1, payout: 2 });

async function open(gameId: string, api: object, details = {}) {
  const view = await renderView(<GameView gameId={gameId} />, gameScenario(gameId, api, details));
  await screen.findByLabelText('Stake', {}, SLOW);
  act(() => void view.store.dispatch(walletReceived({ balance: 100, cash: 100 })));
  return { ...view, balance: () => view.store.getState().auth.wallet?.balance };
}

test('the balance and the news wait for the die to stop', async () => {
  const { user, store, balance } = await open('dice', { 'POST /casino/play': WON });
  const told = jest.fn();
  await user.click(screen.getByRole('button', { name: 'Roll' }));
  act(() => void store.dispatch(walletReceived({ balance: 101 })));
  whenRevealed(told);
  expect([balance(), told.mock.calls.length]).toEqual([99, 0]);
  await screen.findByText(/You won 2.00/, {}, SLOW);
  expect([balance(), told.mock.calls.length]).toEqual([101, 1]);
});

test('with two balls in the air, each payout shows as it lands', async () => {
  const { store, balance } = await open('plinko', {});
  const [release, told] = [holdNews(), jest.fn()];
  whenRevealed(told);
  const seen = [
    balanceHeld(1.1),
    balanceHeld(1.1),
    walletReceived({ balance: 133.2 }),
    balanceReleased(0.4),
    balanceReleased(35),
  ].map((action) => {
    act(() => void store.dispatch(action));
    return balance();
  });
  expect(seen).toEqual([98.9, 97.8, 97.8, 98.2, 133.2]);
  release();
  expect(told).toHaveBeenCalledTimes(1);
});

test('a lost reply is asked for again under the same key, and a return under the stake is no win', async () => {
  let tries = 0;
  const round = roundOf('pearl-reef', { spins: [[0, 0, 0, 0, 0]] }, { stake: 1, payout: 0.2 });
  const { user, api } = await open('pearl-reef', {
    'POST /casino/play': () => (tries++ ? round : failure('TRY_AGAIN')),
  });
  await user.dblClick(screen.getByRole('button', { name: 'Spin' }));
  await screen.findByText('0.20 back from a stake of 1.00', {}, SLOW);
  const keys = api.calls('POST /casino/play').map(({ headers }) => JSON.stringify(headers));
  expect([keys.length, new Set(keys).size]).toEqual([2, 1]);
}, 15_000);

test('a pick that is refused because an earlier one arrived shows the round as it now stands', async () => {
  let picks: number[] = [];
  const { user } = await open('mines', {
    'GET /profile': {},
    'GET /casino/rounds': () => ({
      items: [roundOf('mines', { mines: 3, picks }, { status: 'open', step: picks.length })],
      nextCursor: null,
    }),
    'POST /casino/act': () => {
      picks = [7];
      return failure('IDEMPOTENCY_CONFLICT');
    },
  });
  await user.click(screen.getAllByRole('button', { name: /^Row / })[0]!);
  await screen.findByRole('button', { name: /^Cash out/ });
});

test('balls in the air at once each have a key of their own', async () => {
  const { user, api } = await open('plinko', { 'POST /casino/play': never });
  await user.tripleClick(screen.getByRole('button', { name: 'Drop a ball' }));
  const keys = api.calls('POST /casino/play').map(({ headers }) => JSON.stringify(headers));
  expect(new Set(keys).size).toBe(3);
});

test("a game's own texts follow a change of language", async () => {
  const { store } = await open('dice', {});
  act(() => void store.dispatch(setLanguage('fr')));
  await screen.findByRole('button', { name: 'Lancer' }, SLOW);
  screen.getByRole('heading', { name: 'Dés' });
  screen.getByLabelText('Mise');
});

test('a stake is read as typed, and a refusal shows its way out and gives the stake back', async () => {
  const refusal = failure('ROUND_STILL_OPEN', { game: 'Mines', unlockAt: '/casino/mines' });
  const { user, api, balance } = await open('limbo', { 'POST /casino/play': refusal, 'GET /profile': {} });
  await user.clear(screen.getByLabelText('Stake'));
  await user.type(screen.getByLabelText('Stake'), '1.000');
  expect(screen.getByText(/thousands or decimals/)).toBeTruthy();
  await user.clear(screen.getByLabelText('Stake'));
  await user.type(screen.getByLabelText('Stake'), ' 12,5{Enter}');
  expect((await screen.findByRole('link', { name: 'Go there' })).getAttribute('href')).toBe('/casino/mines');
  expect(api.calls('POST /casino/play')[0]?.body).toEqual({
    gameId: 'limbo',
    stake: 12.5,
    choice: { target: 200 },
  });
  expect(balance()).toBe(100);
});

test.each([
  [7467, 'Verified in your browser'],
  [7468, /do not give the recorded result/],
])('verifying a recorded roll of %i', async (roll, verdict) => {
  const items = [roundOf('dice', { side: 'over', target: 5050, roll })];
  const { user } = await open('dice', {
    'GET /casino/rounds': ({ query }: ApiCall) => ({
      items: query.state === 'open' ? [] : items,
      nextCursor: null,
    }),
  });
  await user.click(screen.getByRole('tab', { name: 'History' }));
  await user.click(await screen.findByRole('button', { name: 'Verify round 1' }));
  expect(await screen.findByText(verdict)).toBeTruthy();
});

test('a round whose seed is lost says so, and offers no rotation', async () => {
  const items = [{ ...WON, proof: { kind: 'lost' } }];
  const { user } = await open('dice', {
    'GET /casino/rounds': ({ query }: ApiCall) => ({
      items: query.state === 'open' ? [] : items,
      nextCursor: null,
    }),
  });
  await user.click(screen.getByRole('tab', { name: 'History' }));
  await user.click(await screen.findByRole('button', { name: 'Verify round 1' }));
  await screen.findByText(/cannot be verified/);
  expect(screen.queryByText('Rotate and verify')).toBeNull();
});

test('the verifier works without a call', async () => {
  const { user, api } = await renderView(<Verifier />, { ...gameScenario('dice'), signedIn: false });
  await screen.findByLabelText('Game', {}, SLOW);
  const before = api.calls().length;
  for (const [label, text] of [
    ['Server seed', ' server seed '],
    ['Client seed', 'client seed'],
    ['Nonce', '1'],
  ] as const) {
    await user.tripleClick(screen.getByLabelText(label));
    await user.paste(text);
  }
  await waitFor(() => screen.getByText('74.67'));
  // React resumes a view that suspended inside `act` only if that was awaited.
  await act(async () => fireEvent.change(screen.getByLabelText('Game'), { target: { value: 'mines' } }));
  expect(await screen.findByText(/18, 15, 5/, {}, SLOW)).toBeTruthy();
  expect(api.calls()).toHaveLength(before);
});
