import { type ApiHandlers, failure, renderView } from '@pavilion/testing-web';
import { screen, waitFor, within } from '@testing-library/react';
import { providersFeature } from '../src';
import { ProviderGameView } from '../src/pages';

const LAUNCH = 'POST /providers/launch';
const game = { gameId: 'wheel', name: 'Lantern Wheel', studio: 'Sandbox', kind: 'casino' };
const launched = (number: number) => ({ url: `about:blank#${number}` });
const frame = () => screen.findByTitle(game.name);

const open = (launch: ApiHandlers[string], more = {}) =>
  renderView(<ProviderGameView gameId="wheel" />, {
    features: [providersFeature],
    signedIn: true,
    api: { 'GET /providers/games/wheel': { game }, [LAUNCH]: launch },
    ...more,
  });

test.each([
  ['PROVIDER_GAME_NOT_FOUND', 'This game is not available here.'],
  ['PROVIDER_REFUSED', 'does not offer this game in your country or currency'],
  ['PROVIDER_UNAVAILABLE', 'The provider is not answering.'],
  ['PROVIDER_WRONG_DEVICE', 'does not run on this kind of device'],
] as const)('%s is told, and the launch can be tried again', async (code, text) => {
  const { api, user } = await open(failure(code));
  expect(await screen.findByRole('alert')).toHaveTextContent(text);
  api.on({ [LAUNCH]: launched(2) });
  await user.click(screen.getByRole('button', { name: 'Try again' }));
  expect(await frame()).toHaveAttribute('src', launched(2).url);
});

test.each([
  ['LOSS_LIMIT_REACHED', '/limits', 'See the details'],
  ['ON_TIME_OUT', '/limits#breaks', 'See the details'],
  ['KYC_REQUIRED', '/kyc', 'Verify your identity'],
] as const)('%s is announced, with a link to %s', async (code, unlockAt, name) => {
  await open(failure(code, { unlockAt }));
  expect(within(await screen.findByRole('alert')).getByRole('link', { name })).toHaveAttribute(
    'href',
    unlockAt,
  );
  expect(screen.queryByTitle(game.name)).toBeNull();
});

test('a lost reply is told, and the next try opens the game', async () => {
  const { api, user } = await open(() => Promise.reject(new TypeError('Failed to fetch')));
  expect(await screen.findByRole('alert')).toHaveTextContent(/connection/i);
  api.on({ [LAUNCH]: launched(2) });
  await user.click(screen.getByRole('button', { name: 'Try again' }));
  expect(await frame()).toHaveAttribute('src', launched(2).url);
});

test('a reload while the launch is on its way opens the game', async () => {
  const answers: ((reply: object) => void)[] = [];
  const { user } = await open(() => new Promise((resolve) => answers.push(resolve)));
  await waitFor(() => expect(answers).toHaveLength(1));
  await user.click(screen.getByRole('button', { name: 'Reload the game' }));
  await waitFor(() => expect(answers).toHaveLength(2));
  answers.forEach((answer, index) => answer(launched(index + 1)));
  expect(await frame()).toHaveAttribute('src', launched(2).url);
});

test('the second half of a double tap cannot press anything in the game', async () => {
  await open(launched(1), { settleMs: 60_000 });
  expect(await frame()).toHaveAttribute('inert');
});
