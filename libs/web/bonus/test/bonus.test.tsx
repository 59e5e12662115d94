import { RETRY_WAITS_MS } from '@pavilion/api-client';
import { failure, renderView } from '@pavilion/testing-web';
import { act, fireEvent, screen } from '@testing-library/react';
import { BonusPage, PromotionPage } from '../src/views';
import { active, scenarioWith } from './scenario';

test('a code that is refused stays in its field, beside the reason', async () => {
  const { user } = await renderView(
    <BonusPage />,
    scenarioWith({ 'GET /bonus/offers/OLD10': () => failure('BONUS_CODE_UNKNOWN') }),
  );
  await user.type(await screen.findByLabelText('Bonus code'), 'old-१०{Enter}');
  expect(await screen.findByText(/No current offer has this code/)).toBeVisible();
  expect(screen.getByLabelText('Bonus code')).toHaveValue('old-१०');
});

test('a player on a break is shown no offer', async () => {
  await renderView(
    <PromotionPage />,
    scenarioWith({ 'GET /bonus/offers': { items: [], loyaltyRateBps: 0, isOnBreak: true } }),
  );
  expect(await screen.findByText('No offers during your break')).toBeVisible();
  expect(screen.queryByText('Wicket points')).toBeNull();
});

test("another provider's claims show from the specified fields alone", async () => {
  const { id, name, code, amount, parts, expires, rolloverAmount } = active;
  const claim = {
    id,
    name,
    code,
    amount,
    parts,
    expires,
    rolloverAmount,
    type: 'joining',
    status: 'running',
    activated: true,
  };
  const api = { 'GET /bonus/claims': [claim], 'GET /bonus/claims/stats': {}, 'GET /bonus/claims/parts': [] };
  await renderView(<BonusPage />, scenarioWith(api, { isProviderMode: true }));
  expect(await screen.findByRole('button', { name: 'Cancel bonus' })).toBeVisible();
  expect(screen.getAllByText('running')).toHaveLength(2);
  expect(screen.queryByRole('heading', { name: 'Offers' })).toBeNull();
});

test('converting points keeps its key through a lost reply and a 429', async () => {
  const CONVERT = 'POST /loyalty/convert';
  const { api } = await renderView(<BonusPage />, scenarioWith());
  const button = await screen.findByRole('button', { name: /^Convert/ });
  async function press() {
    jest.useFakeTimers();
    fireEvent.click(button);
    await act(() => jest.advanceTimersByTimeAsync(10_000));
    jest.useRealTimers();
  }
  const keys = () => api.calls(CONVERT).map(({ headers }) => headers['Idempotency-Key']);

  api.on({
    [CONVERT]: () =>
      keys().length === 1 ? Promise.reject(new Error('offline')) : failure('RATE_LIMITED', { seconds: 9 }),
  });
  await press();
  expect(screen.getByText(/No answer came/)).toBeVisible();
  api.on({ [CONVERT]: { points: 248, amount: 2.48 } });
  await press();

  expect(keys()[0]).toBeTruthy();
  expect(keys()).toEqual(Array(RETRY_WAITS_MS.length + 2).fill(keys()[0]));
});
