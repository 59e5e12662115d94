import type { SharedRound } from '@pavilion/contract/casino';
import { renderView } from '@pavilion/testing-web';
import { act, screen, waitFor } from '@testing-library/react';
import { gameScenario, roundOf } from './scenario';
import { GameView } from '../src/page/game-page';
import { CHAINS, roundWith, sharedState } from './mock-tables';

const SLOW = { timeout: 20_000 };

it('roulette shows neither the win nor the new balance until the wheel has stopped', async () => {
  const spin = roundOf('roulette', { chips: { 17: 1 }, result: 17 }, { stake: 1, payout: 36 });
  const { user, store, socket } = await renderView(
    <GameView gameId="roulette" />,
    gameScenario('roulette', { 'POST /casino/play': spin }),
  );
  await user.click(await screen.findByLabelText('17 black', {}, SLOW));
  const wallet = store.getState().auth.wallet!;
  await user.click(screen.getByText('Spin'));
  const paid = wallet.balance + 35;
  act(() =>
    socket.push('update_balance', {
      status: 'success',
      ...wallet,
      balance: paid,
      cash: wallet.cash + 35,
      exposureAmount: 0,
      version: 99,
    }),
  );
  expect(store.getState().auth.wallet!.balance).toBe(wallet.balance - 1);
  expect(screen.queryByText(/You won/)).toBeNull();

  await screen.findByText(/You won 36.00/, {}, SLOW);
  await waitFor(() => expect(store.getState().auth.wallet!.balance).toBe(paid));
}, 60_000);

it('Jet places a bet for the next flight once, and ignores a message that comes late', async () => {
  const bets: unknown[] = [];
  const flying = sharedState('jet', 'running');
  const { user, socket } = await renderView(
    <GameView gameId="jet" />,
    gameScenario('jet', {
      'POST /casino/shared/jet/watch': { now: flying.now },
      'GET /casino/shared/jet': flying,
      'GET /casino/shared/jet/chains': CHAINS,
      'POST /casino/jet/bet': ({ body }: any) =>
        bets.push(body) && roundWith({ view: { number: body.number, target: 250 } }),
    }),
  );
  const tell = (number: number, phase: SharedRound['phase']) =>
    act(() =>
      socket.push('channel_message', {
        channel: 'casino:jet',
        payload: { ...flying, round: { ...flying.round, number, phase } },
      }),
    );
  await user.type(await screen.findByLabelText(/^Cash out at/, {}, SLOW), '2,5x');
  await user.click(screen.getByText('Bet on next flight'));
  expect(bets).toEqual([]);

  tell(14, 'betting');
  await screen.findByText('Waiting for take-off');
  tell(13, 'running');
  screen.getByText('Waiting for take-off');
  tell(15, 'betting');
  await screen.findByText('Bet', { selector: 'button' });
  expect(bets).toEqual([{ number: 14, stake: 1, cashOutAt: 2.5 }]);
}, 60_000);
