import { type ApiHandlers, failure, never, renderSite, renderView } from '@pavilion/testing-web';
import { act, fireEvent, screen, waitFor, within } from '@testing-library/react';
import { matchOf, onSportsbook, publishBook, single } from '../../test/scenario';
import { SportsbookPage } from '../book/sportsbook-page';

const PLACE = 'POST /sportsbook/bets';

afterEach(() => {
  jest.useRealTimers();
  sessionStorage.clear();
});

async function slipWith(
  picks: string[],
  api: ApiHandlers = {},
  stakes = { [picks.length > 1 ? 'Double' : picks[0]!]: '10' },
) {
  const view = await renderView(<SportsbookPage />, onSportsbook({ tabStorage: sessionStorage }, api));
  for (const name of picks) await view.user.click(await screen.findByLabelText(new RegExp(`^${name} \\d`)));
  await view.user.click(await screen.findByText(/^Bet slip/));
  const sheet = within(await screen.findByRole('dialog'));
  const row = (name: string) => within(sheet.getByRole('group', { name }));
  for (const [name, stake] of Object.entries(stakes))
    await view.user.type(row(name).getByLabelText(/^Stake/), stake);
  return {
    ...view,
    sheet,
    row,
    press: async (name: string) => view.user.click(await sheet.findByText(name)),
  };
}

it('previews an accumulator, and repeats it under one key when the reply is lost', async () => {
  let tries = 0;
  const { api, sheet, press } = await slipWith(['Harbour Kings', 'Northgate'], {
    [PLACE]: () => (tries++ === 0 ? Promise.reject(new TypeError('lost')) : { bets: [single] }),
  });
  sheet.getAllByText('29.51');
  await press('Place bet');
  await sheet.findByText('Your bet is placed.', {}, { timeout: 5000 });
  const [first, second] = api.calls(PLACE);
  expect(first!.body).toMatchObject({
    accept: 'higher',
    bets: [{ stake: 10, legs: [{ odds: 1.88 }, { odds: 1.57 }] }],
  });
  expect(JSON.stringify(first!.headers)).toMatch(/idempotency-key/i);
  expect(second).toEqual(first);
});

it('asks again with the same key and odds after a lost reply and a 429, though the price has moved', async () => {
  let tries = 0;
  const { api, socket, sheet } = await slipWith(['Harbour Kings'], {
    [PLACE]: () => (tries++ === 0 ? Promise.reject(new TypeError('lost')) : failure('RATE_LIMITED')),
  });
  jest.useFakeTimers();
  fireEvent.click(sheet.getByText('Place bet'));
  await act(() => jest.advanceTimersByTimeAsync(6000));
  sheet.getByText(/may or may not have been placed/);
  act(() => publishBook(socket, [matchOf(1, { 'Harbour Kings': 1.7, 'Mesa Strikers': 2.1 })]));
  expect(sheet.queryByText('1.70')).toBeNull();
  api.on({ [PLACE]: { bets: [single] } });
  fireEvent.click(sheet.getByText(/^Try again/));
  await act(() => jest.advanceTimersByTimeAsync(100));
  sheet.getByText('Your bet is placed.');
  expect(api.calls(PLACE)).toEqual(Array(5).fill(api.calls(PLACE)[0]));
});

describe('after a reload', () => {
  async function reload(before: { unmount(): void }, api: ApiHandlers = {}) {
    before.unmount();
    const view = await renderView(<SportsbookPage />, onSportsbook({ tabStorage: sessionStorage }, api));
    await screen.findByLabelText(/^Harbour Kings \d/);
    return view;
  }

  it('has its selections and its stake, until they are placed', async () => {
    const second = await reload(await slipWith(['Harbour Kings', 'Northgate']));
    await second.user.click(await screen.findByText(/^Bet slip \(2\)/));
    await screen.findAllByText('29.51');
    await second.user.click(screen.getByText('Place bet'));
    await screen.findByText('Your bet is placed.');
    await reload(second);
    expect(screen.queryByText(/^Bet slip/)).toBeNull();
  });

  it.each([true, false])('brings back a bet on its way only if it was not placed: %s', async (wasDone) => {
    const first = await slipWith(['Harbour Kings'], { [PLACE]: never });
    await first.press('Place bet');
    await reload(first, { 'POST /requests/close': { wasDone } });
    await screen.findByText(wasDone ? /went through/ : /was not carried out/);
    await waitFor(() => expect(screen.queryAllByText(/^Bet slip \(1\)/)).toHaveLength(wasDone ? 0 : 1));
  });
});

it('says what is wrong with a stake, and does not send it', async () => {
  const { api, user, sheet } = await slipWith(['Harbour Kings']);
  await user.type(sheet.getByLabelText('Stake'), ',0,{Enter}');
  sheet.getByText('The stake must be a number above zero.');
  await user.clear(sheet.getByLabelText('Stake'));
  await user.type(sheet.getByLabelText('Stake'), '0.5{Enter}');
  sheet.getByText('The minimum stake is 1.00.');
  expect(api.calls(PLACE)).toEqual([]);
});

it('asks for a shorter price to be accepted, and keeps the slip through a refusal', async () => {
  const { api, socket, sheet, press } = await slipWith(['Harbour Kings'], {
    [PLACE]: () => failure('HOUSE_LIMIT_REACHED', { max: 5 }),
  });
  act(() => publishBook(socket, [matchOf(1, { 'Harbour Kings': 1.7, 'Mesa Strikers': 2.1 })], 1000));
  await sheet.findByText('was 1.88');
  await press('Accept the new odds');
  expect(api.calls(PLACE)).toEqual([]);
  await press('Place bet');
  await sheet.findByText(/The most that can be taken/);
  expect(api.calls(PLACE)[0]!.body).toMatchObject({ bets: [{ legs: [{ odds: 1.7 }] }] });
  expect(sheet.getByLabelText<HTMLInputElement>('Stake').value).toBe('10');
});

it('offers two selections of one match as singles only', async () => {
  const { sheet } = await slipWith(['Northgate', 'Draw'], {}, { Northgate: '10', Draw: '5' });
  sheet.getByText('Place 2 bets');
  sheet.getByText(/can only be singles/);
  expect(sheet.queryByText('Double')).toBeNull();
});

it('sends each single and multiple apart, and a refused one stays with its legs, over a reload too', async () => {
  const refusing = ({ body }) =>
    body.bets[0].legs.length > 1 ? failure('HOUSE_LIMIT_REACHED', { max: 5 }) : { bets: [single] };
  const first = await slipWith(
    ['Harbour Kings', 'Northgate'],
    { [PLACE]: refusing },
    { Northgate: '4', Double: '10' },
  );
  expect(first.sheet.getByText('Total stake').nextSibling).toHaveTextContent('14.00');
  await first.press('Place 2 bets');
  await first.row('Double').findByText(/The most that can be taken/);
  first.sheet.getByText('Your bet is placed.');
  expect(first.api.calls(PLACE).map(({ body }) => body.bets[0].stake)).toEqual([4, 10]);

  first.unmount();
  const { user, api } = await renderView(<SportsbookPage />, onSportsbook({ tabStorage: sessionStorage }));
  await user.click(await screen.findByText(/^Bet slip \(2\)/));
  await user.click(await screen.findByText('Place bet'));
  await screen.findByText('Done');
  expect(api.calls(PLACE).map(({ body }) => body.bets)).toMatchObject([[{ stake: 10, legs: [{}, {}] }]]);
});

it('gives a brand with no exchange its My Bets', async () => {
  await renderSite(onSportsbook({ route: '/mybets' }));
  await screen.findByText('Harbour Kings', {}, { timeout: 20_000 });
  screen.getByText('Download CSV');
  expect(screen.queryByLabelText('Kind of market')).toBeNull();
});
