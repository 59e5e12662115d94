import { type ApiHandlers, failure, renderView } from '@pavilion/testing-web';
import { act, screen, within } from '@testing-library/react';
import { matchOf, onSportsbook, publishBook, single } from '../../test/scenario';
import { SportsbookPage } from '../book/sportsbook-page';

const PLACE = 'POST /sportsbook/bets';

async function slipWith(picks: string[], api: ApiHandlers = {}) {
  const view = await renderView(<SportsbookPage />, onSportsbook({}, api));
  for (const name of picks) await view.user.click(await screen.findByLabelText(new RegExp(`^${name} \\d`)));
  await view.user.click(screen.getByText('Bet slip'));
  const sheet = within(await screen.findByRole('dialog'));
  await view.user.type(sheet.getByLabelText(/^Stake/), '10');
  return { ...view, sheet, press: async (name: string) => view.user.click(await sheet.findByText(name)) };
}

it('previews an accumulator, and repeats it under one key when the reply is lost', async () => {
  let tries = 0;
  const { api, sheet, press } = await slipWith(['Harbour Kings', 'Northgate'], {
    [PLACE]: () => (tries++ === 0 ? Promise.reject(new TypeError('lost')) : { bets: [single] }),
  });
  sheet.getByText('29.51');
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
  const { api, sheet, press } = await slipWith(['Northgate', 'Draw']);
  sheet.getByText('Place 2 bets');
  await press('Accumulator');
  sheet.getByText(/one selection from each event/);
  await press('Place bet');
  expect(api.calls(PLACE)).toEqual([]);
});
