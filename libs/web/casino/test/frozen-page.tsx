import { jest } from '@jest/globals';
import { renderView } from '@pavilion/testing-web';
import { act, fireEvent, screen, waitFor } from '@testing-library/react';
import { GameView } from '../src/page/game-page';
import { gameScenario } from './scenario';

const SLOW = { timeout: 20_000 };

export const button = (name: string | RegExp) => screen.getByRole('button', { name });
export const listOf = (round?: object | null) => ({ items: round ? [round] : [], nextCursor: null });

/** Moves time in steps, between which replies are read and the page is drawn. */
export async function pass(ms = 100) {
  for (let left = ms; left > 0; left -= 20) await act(() => jest.advanceTimersByTimeAsync(20));
}

export async function tap(name: string | RegExp, thenMs = 100) {
  fireEvent.click(button(name));
  await pass(thenMs);
}

/** Opens a game with the site's wait after a tap. Once the named button is ready, only `pass` moves time. */
export async function openFrozen(gameId: string, ready: string | RegExp, api: object) {
  const scenario = { ...gameScenario(gameId, { 'GET /profile': {}, ...api }), settleMs: 500 };
  const view = await renderView(<GameView gameId={gameId} />, scenario);
  await waitFor(() => expect(button(ready).getAttribute('aria-disabled')).not.toBe('true'), SLOW);
  jest.useFakeTimers({ doNotFake: ['nextTick', 'queueMicrotask', 'setImmediate'] });
  return { ...view, sent: (path: string) => view.api.calls(`POST ${path}`).map(({ body }): any => body) };
}

export async function openTab(name: string) {
  fireEvent.mouseDown(screen.getByRole('tab', { name }));
  await pass();
}
