import { jest } from '@jest/globals';
import type { SharedGameId, SharedRound } from '@pavilion/contract/casino';
import { walletReceived } from '@pavilion/session';
import { failure, never } from '@pavilion/testing-web';
import { act, fireEvent, screen } from '@testing-library/react';
import { button, listOf, openFrozen, pass, tap } from './frozen-page';
import { CHAINS, roundWith, sharedState } from './mock-tables';

jest.setTimeout(60_000);
afterEach(() => void jest.useRealTimers());

async function openShared(
  gameId: SharedGameId,
  phase: SharedRound['phase'],
  ready: string | RegExp,
  api = {},
) {
  const state = sharedState(gameId, phase);
  const view = await openFrozen(gameId, ready, {
    'POST /casino/shared/:gameId/watch': { now: state.now },
    'GET /casino/shared/:gameId': state,
    'GET /casino/shared/:gameId/chains': CHAINS,
    ...api,
  });
  async function moveTo(number: number, next: SharedRound['phase'], laterMs = 0) {
    const now = state.now + laterMs;
    const payload = { ...state, now, round: { ...sharedState(gameId, next).round, number, openedAt: now } };
    act(() => view.socket.push('channel_message', { channel: `casino:${gameId}`, payload }));
    await pass();
  }
  return { ...view, moveTo };
}

const aboard = (target: number, stake = 100) => roundWith({ stake, view: { number: 13, target } });
const fieldsOfJet = () =>
  [/^Stake$/, /^Cash out at/].map((label) => screen.getByLabelText<HTMLInputElement>(label).value);

describe('Jet', () => {
  test.each([
    [aboard(5000), ['100.00', '50.00']],
    [aboard(1_000_000), ['100.00', '']],
    [aboard(200_000, 500), ['500.00', '']],
  ])('shows the stake and preset of a bet from before a reload: %#', async (bet, fields) => {
    await openShared('jet', 'running', 'Cash out', { 'GET /casino/rounds': listOf(bet) });
    expect(fieldsOfJet()).toEqual(fields);
  });

  test.each([
    ['the game stood still before it', 14, 'betting', 60_000],
    ['that flight was missed', 15, 'betting', 3000],
    ['that flight has taken off', 14, 'running', 3000],
  ] as const)('drops a bet on the next flight if %s', async (_why, number, phase, laterMs) => {
    const { sent, moveTo } = await openShared('jet', 'over', 'Bet on next flight');
    await tap('Bet on next flight');
    await moveTo(number, phase, laterMs);
    screen.getByText(/Your bet on the next flight was dropped/);
    await moveTo(16, 'betting');
    expect(sent('/casino/jet/bet')).toEqual([]);
  });

  test('drops that bet as soon as the game is disabled, and queues no other', async () => {
    const { api, sent, moveTo } = await openShared('jet', 'over', 'Bet on next flight');
    const comeBack = async (answer: object) => {
      api.on({ 'POST /casino/shared/:gameId/watch': answer });
      fireEvent(document, new Event('visibilitychange'));
      await pass(700);
    };
    await tap('Bet on next flight');
    await comeBack(failure('GAME_DISABLED'));
    screen.getByText(/Your bet on the next flight was dropped/);
    await tap('Bet on next flight');
    await comeBack({ now: 0 });
    await moveTo(14, 'betting', 3000);
    expect(sent('/casino/jet/bet')).toEqual([]);
  });

  test('a double tap queues a bet and does not cancel it', async () => {
    const { sent, moveTo } = await openShared('jet', 'over', 'Bet on next flight', {
      'POST /casino/jet/bet': never,
    });
    await tap('Bet on next flight', 300);
    await tap('Cancel next bet');
    await moveTo(14, 'betting', 3000);
    expect(sent('/casino/jet/bet')).toEqual([{ number: 14, stake: 1, cashOutAt: null }]);
  });

  test("a cash out goes at take-off, though the bet's own reply never came", async () => {
    const { api, store, sent, moveTo } = await openShared('jet', 'betting', 'Bet', {
      'POST /casino/jet/bet': never,
      'POST /casino/jet/cashout': never,
    });
    await tap('Bet', 600);
    api.on({ 'GET /casino/rounds': listOf(aboard(500, 1)) });
    act(() => void store.dispatch(walletReceived({ balance: 7, cash: 7 })));
    await moveTo(13, 'running');
    await tap('Cash out');
    expect(sent('/casino/jet/cashout')).toEqual([{ number: 13 }]);
  });

  test('the second tap of a bet at take-off is no cash out', async () => {
    const { sent, moveTo } = await openShared('jet', 'betting', 'Bet', {
      'POST /casino/jet/bet': aboard(500, 1),
    });
    await tap('Bet');
    await moveTo(13, 'running');
    await tap('Cash out');
    expect(sent('/casino/jet/cashout')).toEqual([]);
  });

  test('a tap aimed at Cash out is no bet when the next flight opens under it', async () => {
    const { sent, moveTo } = await openShared('jet', 'running', 'Cash out', {
      'GET /casino/rounds': listOf(aboard(5000)),
    });
    await moveTo(14, 'betting');
    await tap('Bet');
    expect(sent('/casino/jet/bet')).toEqual([]);
  });
});

describe('Andar Bahar', () => {
  const SPOT = /^Bahar 1 to 1/;
  const total = () => screen.getByTestId('total-stake').textContent;

  test.each([['running'], [undefined]] as const)(
    'chips that missed the close are gone in the next round (seen between: %s)',
    async (between) => {
      const { moveTo } = await openShared('andar-bahar', 'betting', 'Place bet');
      await tap(SPOT);
      await (between ? moveTo(13, between) : moveTo(14, 'betting'));
      screen.getByText(/Chips that you had not placed were not staked/);
      await moveTo(14, 'betting');
      expect([total(), button('Place bet')]).toMatchObject(['0.00', { disabled: true }]);
    },
  );

  test('a refusal that comes in the next round is told there', async () => {
    const { moveTo } = await openShared('andar-bahar', 'betting', 'Place bet', {
      'POST /casino/tables/bet': () =>
        new Promise((resolve) => setTimeout(resolve, 500, failure('TABLE_BETS_CLOSED'))),
    });
    await tap(SPOT);
    await tap('Place bet');
    await moveTo(14, 'betting');
    await pass(500);
    screen.getByText(/Bets are closed for that round/);
    expect(total()).toBe('0.00');
  });

  test('chips whose replies were all lost count once', async () => {
    const { api } = await openShared('andar-bahar', 'betting', 'Place bet', {
      'POST /casino/tables/bet': failure('INTERNAL'),
    });
    await tap(SPOT);
    api.on({
      'GET /casino/rounds': listOf(roundWith({ stake: 1, view: { number: 13, chips: { bahar: 1 } } })),
    });
    await tap('Place bet', 5400);
    button('Bet placed');
    expect([total(), screen.queryByRole('alert')]).toEqual(['1.00', null]);
  });
});
