import { jest } from '@jest/globals';
import { renderView } from '@pavilion/testing-web';
import { act, screen } from '@testing-library/react';
import { FeaturedMatch } from '../src/list/landing-matches';
import { chase, derby, replay, withMarket } from './matches';
import { deltaOf, exchange } from './scenario';

const suspended = (match) => withMarket(match, { status: 'suspended' });
const featured = async () => (await screen.findByRole('article')).getAttribute('aria-label');

afterEach(() => void jest.useRealTimers());

test('the landing page features the first open market', async () => {
  const matches = [suspended(chase), withMarket(replay, { status: 'ball_running' }), derby];
  await renderView(<FeaturedMatch />, exchange({ matches }));
  expect(await featured()).toBe(derby.name);
});

test('with no market open it features the first, which says that it is suspended', async () => {
  await renderView(<FeaturedMatch />, exchange({ matches: [suspended(chase), suspended(derby)] }));
  expect(await featured()).toBe(chase.name);
  expect(screen.getByText('Suspended')).toBeVisible();
});

test('a featured market that stays suspended gives way to an open one', async () => {
  const { api, socket } = await renderView(<FeaturedMatch />, exchange({ matches: [chase, derby] }));
  expect(await featured()).toBe(chase.name);
  api.on({ 'GET /bet/matches': [suspended(chase), derby] });
  jest.useFakeTimers();
  await act(() => jest.advanceTimersByTimeAsync(1000));
  act(() => socket.push('market_delta', deltaOf(chase, 2, { status: 'suspended' })));
  await screen.findByText('Suspended');
  await act(() => jest.advanceTimersByTimeAsync(10_000));
  expect(await featured()).toBe(chase.name);
  await act(() => jest.advanceTimersByTimeAsync(6000));
  expect(await featured()).toBe(derby.name);
});
