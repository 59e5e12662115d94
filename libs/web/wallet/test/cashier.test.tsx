import { RETRY_WAITS_MS } from '@pavilion/api-client';
import { failure, renderSite } from '@pavilion/testing-web';
import { act, fireEvent, screen, waitFor, within } from '@testing-library/react';
import { walletFeature } from '../src';
import {
  cashierAt,
  HELD,
  KYC_LOCK,
  kycStandIn,
  SEPA,
  STATUS,
  TRANSFER,
  withLimitLeft,
  withSepa,
} from './mock-cashier';

const button = (name: string) => screen.findByRole('button', { name });
const field = (label: string) => screen.findByLabelText(label, {}, { timeout: 15_000 });

/** Presses, and skips the waits between the repeats of a request. */
async function pressAndWait(element: HTMLElement) {
  jest.useFakeTimers({ doNotFake: ['nextTick', 'queueMicrotask', 'setImmediate'], advanceTimers: true });
  fireEvent.click(element);
  for (const waitMs of [0, ...RETRY_WAITS_MS]) await act(() => jest.advanceTimersByTimeAsync(waitMs + 100));
  jest.useRealTimers();
}

it.each([
  ['en', 'Amount', '1,000.50', 1000.5],
  ['en', 'Amount', '1,00,000', 100_000],
  ['en', 'Amount', '₹५००/-', 500],
  ['fr', 'Montant', '1 000,50', 1000.5],
  ['fr', 'Montant', '1,000', null],
] as const)('in %s, the %s "%s" is sent as %s', async (language, label, typed, amount) => {
  const wallet = { balance: 500_000, cash: 500_000, coins: 0, sports: 0, wicket: 0 };
  const { user, api } = await renderSite(
    cashierAt('/withdraw', { language, signedIn: { wallet }, exposure: 0 }),
  );
  await user.click(await field(label));
  await user.paste(typed);
  await user.keyboard('{Enter}');
  if (amount === null) await screen.findByText(/Milliers ou décimales/);
  const bodies = () => api.calls('POST /withdrawRequest/create').map(({ body }) => body);
  await waitFor(() => expect(bodies()).toEqual(amount === null ? [] : [{ amount, bankId: 1 }]));
});

it('repeats its key after a failure of ours, and keeps what was typed after a refusal', async () => {
  const { user, api, store } = await renderSite(
    cashierAt('/deposit/m_paytm', { api: { 'POST /deposit/create': failure('TRY_AGAIN') } }),
  );
  await user.type(await field('Amount sent'), '250');
  await user.click(await field('UTR number'));
  await user.paste('4123 4567 8901');
  await user.upload(
    await field('Screenshot of the payment'),
    new File(['%PDF'], 'receipt.pdf', { type: 'application/pdf' }),
  );
  await pressAndWait(await button('Submit deposit'));
  await screen.findByText(/We are busy/);
  api.on({ 'POST /deposit/create': failure('REFERENCE_USED') });
  await user.click(await button('Submit deposit'));
  await screen.findByText(/already been submitted/);

  const calls = api.calls('POST /deposit/create');
  const [first, second] = [calls[0], calls.at(-1)];
  expect(second!.headers['Idempotency-Key']).toBe(first!.headers['Idempotency-Key']);
  expect(Object.fromEntries(first!.body as FormData)).toMatchObject({
    gateway: 'm_paytm',
    amount: '250',
    utr: '412345678901',
  });
  expect(await field('UTR number')).toHaveValue('4123 4567 8901');
  expect(store.getState().app.bankDetails).toMatchObject([{ bankName: 'Sample Bank' }]);
});

it('withdraws once when a reply is lost and its repeat is told to slow down', async () => {
  const route = 'POST /withdrawRequest/create';
  const lost = () => Promise.reject(new TypeError('Failed to fetch'));
  const { user, api } = await renderSite(cashierAt('/withdraw'));
  await user.type(await field('Amount'), '100');
  for (const answer of [lost, failure('RATE_LIMITED'), { id: 12 }]) {
    api.on({ [route]: answer });
    await pressAndWait(await button('Request withdrawal'));
  }
  await screen.findByText('Request sent');
  const keys = api.calls(route).map(({ headers }) => headers['Idempotency-Key']);
  expect([...new Set(keys)]).toEqual([expect.any(String)]);
});

it('says why withdrawals are locked in place of the form', async () => {
  const api = { 'GET /cashier/status': { ...STATUS, locks: { withdrawal: KYC_LOCK } } };
  await renderSite(cashierAt('/withdraw', { features: [walletFeature, kycStandIn], api }));
  expect(await screen.findByRole('link', { name: 'Go to verification' })).toHaveAttribute('href', '/kyc');
  expect(screen.queryByLabelText('Amount')).toBeNull();
});

it('cancels only after the confirmation', async () => {
  const { user, api } = await renderSite(cashierAt('/withdrawlist'));
  await user.click(await button('Cancel'));
  const question = await screen.findByRole('alertdialog', { name: 'Please confirm to cancel the request' });
  expect(api.calls('POST /withdrawRequest/cancel')).toEqual([]);
  await user.click(within(question).getByRole('button', { name: 'Confirm' }));
  await within(screen.getByLabelText('Withdraw history', { selector: 'ul' })).findByText('Cancelled');
});

it('a strict brand with real money offers no cancelling, samples or back office', async () => {
  const brand = { protectionProfile: 'strict', moneyMode: 'real', currency: 'EUR' } as const;
  const { user } = await renderSite(cashierAt('/withdrawlist', { brand }));
  await screen.findByText('•••• 6789');
  expect(screen.queryByText(/^Cancel$|back office/)).toBeNull();
  await user.click(screen.getByRole('link', { name: 'Withdraw' }));
  await field('Amount');
  expect(screen.queryByText('Fill with sample data')).toBeNull();
});

it("asks another provider only for the specification's calls", async () => {
  const api = { 'GET /gateways': [{ code: 'm_nagad' }], 'GET /bank': [] };
  const site = await renderSite(cashierAt('/withdraw', { isProviderMode: true, api }));
  await field('Wallet number');
  expect(site.api.calls('GET /cashier/status')).toEqual([]);
});

it.each([
  ['/gatewaylist', /1 USDT to 8.79 USDT/],
  ['/deposit/m_paytm', /Send 750 INR at most/],
  ['/deposit/m_bkash', /Send 1,071.42 BDT at most/],
  ['/deposit/m_binance_tron', /Send 8.79 USDT at most/],
  ['/deposit/fastpayme', /Send 8.79 USDT at most/],
])('%s says what is left of a deposit limit before anything is paid', async (route, most) => {
  await renderSite(cashierAt(route, { api: { 'GET /cashier/status': withLimitLeft(750) } }));
  expect(await screen.findByText('750.00 is left of your deposit limit')).toBeVisible();
  expect((await screen.findAllByText(most))[0]).toBeVisible();
});

it('shows no account to pay when its smallest payment is over the limit', async () => {
  await renderSite(
    cashierAt('/deposit/m_binance_tron', { api: { 'GET /cashier/status': withLimitLeft(50) } }),
  );
  expect(await screen.findByText(/takes 1 USDT or more, which is over your limit/)).toBeVisible();
  expect(screen.queryByText('Send the payment')).toBeNull();
});

it('a withdrawal that staff cannot approve reads On hold, with the way to lift it', async () => {
  const api = { 'GET /cashier/status': HELD };
  await renderSite(cashierAt('/withdrawlist', { features: [walletFeature, kycStandIn], api }));
  expect(await screen.findByText('On hold')).toBeVisible();
  expect(screen.getByText('500.00 in withdrawals is on hold')).toBeVisible();
  expect(screen.getByRole('link', { name: 'Go to verification' })).toHaveAttribute('href', '/kyc');
});

it('no other destination takes the place of one that is removed', async () => {
  const { user } = await renderSite(cashierAt('/withdraw'));
  await user.type(await field('Amount'), '100');
  await user.click(await button('Remove •••• 6789'));
  await user.click(await button('Remove'));
  await screen.findByText(/no longer available/);
  expect(await button('Request withdrawal')).toBeDisabled();
  await user.click(screen.getByRole('radio', { name: /bKash/ }));
  expect(await button('Request withdrawal')).toBeEnabled();
  expect(await field('Amount')).toHaveValue('100');
});

it("an amount with another currency's sign than the gateway's is not read", async () => {
  const { user } = await renderSite(cashierAt('/deposit/m_binance_tron'));
  await user.type(await field('Amount sent'), '₹500{Enter}');
  expect(await screen.findByText('That is another currency. Write the amount in USDT.')).toBeVisible();
});

describe("a brand's own method", () => {
  const opened = (api: object) =>
    renderSite(cashierAt(`/deposit/${SEPA.code}`, { api: { ...withSepa(TRANSFER), ...api } }));
  const lockedBy = (code: string) => ({
    'GET /cashier/status': {
      ...STATUS,
      locks: { deposit: { code, message: 'Locked', params: { max: 10 } } },
    },
  });

  it('shows its account only with a reference', async () => {
    const { user } = await opened(withSepa());
    await user.type(await field('Amount'), '50');
    expect(screen.queryByText(/XX00/)).toBeNull();
    await user.click(await button('Get payment details'));
    await screen.findByText('RF93 6240 8295');
    await button('Copy: IBAN');
  });

  it('keeps showing a deposit that has itself filled the queue', async () => {
    await opened(lockedBy('TOO_MANY_PENDING'));
    await screen.findByText('RF93 6240 8295');
  });

  it('asks no payment of a player who may not deposit at all', async () => {
    await opened(lockedBy('KYC_REQUIRED'));
    await screen.findByText('Deposits are locked');
    expect(screen.queryByText('RF93 6240 8295')).toBeNull();
  });

  it.each([
    ['has closed', failure('GATEWAY_UNAVAILABLE')],
    ['has another account', { ...SEPA, own: { ...SEPA.own, receiving: [] } }],
  ])('warns against paying once it %s', async (_name, reply) => {
    await opened({ 'GET /gateways/:code': reply });
    await screen.findByText(/do not use these details/);
  });
});
