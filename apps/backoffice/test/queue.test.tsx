import { act, fireEvent, screen, waitFor, within } from '@testing-library/react';
import { WithdrawalsPage } from '../src/areas/deposits/payments-page';
import { ActionButton, useGet } from '../src/kit';
import { WITHDRAWAL } from './payment-fixtures';
import { press, renderInConsole, type } from './render-console';

const APPROVE = 'POST /admin/withdrawals/:id/approve';
const DECLINE = 'POST /admin/withdrawals/:id/decline';

afterEach(() => jest.useRealTimers());

async function openQueue(first = {}, settleMs = 0) {
  const requests = [
    { ...WITHDRAWAL, id: 1, ...first },
    { ...WITHDRAWAL, id: 2, username: 'luc', amount: 9000 },
  ];
  const end = (status: string, decidedBy: string | null) =>
    Object.assign(requests[0]!, { status, decidedBy, decidedAt: '2030-06-01T10:00:00Z' });
  const view = renderInConsole(
    <WithdrawalsPage />,
    {
      'GET /admin/withdrawals': () => ({
        items: requests.filter(({ status }) => status === 'pending'),
        nextCursor: null,
      }),
      'GET /admin/withdrawals/:id': ({ params }) => requests[Number(params.id) - 1],
      [APPROVE]: () => end('approved', 'admin'),
      [DECLINE]: () => end('declined', 'admin'),
    },
    settleMs,
  );
  await screen.findByText('Withdrawal #1');
  return { ...view, end, requests };
}

test.each([
  ['cancelled', null, 'Cancelled by the player'],
  ['declined', 'nina', 'Declined by nina'],
  ['expired', null, 'Expired'],
])('an open request that is %s elsewhere stays, says so and cannot be decided', async (status, by, text) => {
  const { end, refresh } = await openQueue();
  end(status, by);
  await refresh();
  expect(await screen.findByText(text, { selector: '[role=status] *' })).toBeVisible();
  expect(screen.getByText('Withdrawal #1')).toBeVisible();
  expect(screen.queryByRole('button', { name: /Approve|Decline/ })).toBeNull();
  expect(screen.getByRole('heading', { name: /^Do not pay/ })).toBeVisible();

  await press('Open the next');
  expect(await screen.findByText('Withdrawal #2')).toBeVisible();
  expect(screen.getByRole('heading', { name: /^Asked for by/ })).toBeVisible();
  expect(screen.getByRole('button', { name: 'Approve' })).toBeVisible();
});

test("a count follows a queue's list at once, and a decision does not wait for a slow request", async () => {
  function Sidebar() {
    useGet('/admin/reports/reconciliation');
    return <p>{useGet('/admin/withdrawals/count').data?.count} waiting</p>;
  }
  let pending = [1, 2, 3].map((id) => ({ ...WITHDRAWAL, id }));
  jest.useFakeTimers();
  renderInConsole(
    <>
      <Sidebar />
      <WithdrawalsPage />
    </>,
    {
      'GET /admin/reports/reconciliation': () => new Promise(() => undefined),
      'GET /admin/withdrawals/count': () => ({ count: pending.length }),
      'GET /admin/withdrawals': () => ({ items: pending, nextCursor: null }),
      'GET /admin/withdrawals/:id': { ...WITHDRAWAL, id: 1 },
      [APPROVE]: () => pending.shift(),
    },
  );
  const after = (ms: number) => act(() => jest.advanceTimersByTimeAsync(ms));
  await after(500);
  fireEvent.click(await screen.findByRole('button', { name: 'Approve' }));
  await after(500);
  expect(screen.getByText('2 waiting')).toBeVisible();

  pending = pending.slice(1);
  await after(10_000);
  expect(await screen.findByText('1 waiting')).toBeVisible();
});

test('only Decline takes text, so Approve throws none away', async () => {
  const { api, container } = await openQueue();
  expect(container.querySelector('input, textarea')).toBeNull();
  await press('Decline');
  type(/Reason/, 'Wrong account');
  fireEvent.click(within(screen.getByRole('alertdialog')).getByRole('button', { name: 'Decline' }));
  expect(await screen.findByText('Declined by you')).toBeVisible();
  expect(api.calls(DECLINE).map(({ body }) => body)).toEqual([{ reason: 'Wrong account' }]);
});

test('a held withdrawal says so before anyone presses Approve', async () => {
  await openQueue({ hold: 'Verify your identity first.' });
  expect(screen.getByText('On hold')).toBeVisible();
  expect(screen.getByText(/Verify your identity first/)).toBeVisible();
});

test('for half a second after a request is sent, the page is shielded from taps', async () => {
  jest.useFakeTimers();
  const { api, container } = await openQueue({}, 500);
  const pass = (ms: number) => act(() => jest.advanceTimersByTimeAsync(ms));
  const shield = () => container.querySelector(':scope > [aria-hidden]');
  await pass(500);
  expect(shield()).toBeNull();
  await press('Approve');
  await pass(0);
  await pass(300);
  expect(api.calls(APPROVE)).toHaveLength(1);
  expect(shield()).not.toBeNull();
  await pass(500);
  expect(shield()).toBeNull();
});

test('an open question is withdrawn when its button comes to mean the opposite', async () => {
  const run = jest.fn();
  function Toggle() {
    const label = useGet('/admin/matches/:id', { params: { id: 1 } }).data?.suspendedByStaff
      ? 'Reopen'
      : 'Suspend';
    return <ActionButton label={label} question={`${label}?`} done="Done" run={run} />;
  }
  const { api, refresh } = renderInConsole(<Toggle />, {
    'GET /admin/matches/:id': { suspendedByStaff: false },
  });
  await press('Suspend');
  expect(screen.getByRole('alertdialog')).toBeVisible();
  api.on({ 'GET /admin/matches/:id': { suspendedByStaff: true } });
  await refresh();
  await waitFor(() => expect(screen.queryByRole('alertdialog')).toBeNull());
  expect(run).not.toHaveBeenCalled();
});
