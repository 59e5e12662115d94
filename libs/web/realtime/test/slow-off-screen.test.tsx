import { act, fireEvent, render, screen } from '@testing-library/react';
import {
  createRealtime,
  RealtimeContext,
  SlowOffScreen,
  useIsStale,
  useMarketState,
  useRunnerPrices,
} from '../src';
import { THROTTLE_MS } from '../src/keyed-store';
import { OFF_SCREEN_THROTTLE_MS, PRESS_HOLD_MS } from '../src/price-pace';
import { createPriceStore } from '../src/price-store';
import { aDelta, aMatch } from './fixtures';

const market = aMatch().markets[0]!;
const Price = () => useRunnerPrices(10, market.runners[0]!).back[0]!.price;
const Status = () => [useMarketState(market).status, useIsStale(1) && ' stale'];

beforeEach(() => jest.useFakeTimers());
afterEach(() => {
  jest.useRealTimers();
  Reflect.deleteProperty(globalThis, 'IntersectionObserver');
});

function showCard() {
  const observed = new Map<Element, (entries: object[]) => void>();
  globalThis.IntersectionObserver = jest.fn((report) => ({
    observe: (target: Element) => observed.set(target, report),
    unobserve: (target: Element) => observed.delete(target),
    disconnect: () => observed.clear(),
  })) as never;
  Element.prototype.getAnimations = () => [];
  const store = createPriceStore();
  store.takeSnapshot(aMatch());
  const { unmount } = render(
    <RealtimeContext value={{ ...createRealtime({ transport: jest.fn() }), prices: store }}>
      <SlowOffScreen>
        <p data-testid="card">
          <Price /> <Status />
        </p>
      </SlowOffScreen>
      <p data-testid="slip">
        <Price />
      </p>
    </RealtimeContext>,
  );
  let seq = 0;
  return {
    store,
    observed,
    unmount,
    card: screen.getByTestId('card'),
    scroll: (isIntersecting: boolean) =>
      act(() => observed.forEach((report, target) => report([{ target, isIntersecting }]))),
    tick: (price: number) =>
      act(() => {
        store.takeDelta(aDelta(++seq, price));
        jest.advanceTimersByTime(THROTTLE_MS);
      }),
  };
}

test('a card off screen keeps its price until it comes back, while the slip follows each one', () => {
  const { card, scroll, tick, observed, unmount } = showCard();
  tick(3);
  expect(card).toHaveTextContent('3 open');
  scroll(false);
  tick(4);
  expect(card).toHaveTextContent('3 open');
  expect(card).toHaveAttribute('data-off-screen');
  expect(screen.getByTestId('slip')).toHaveTextContent('4');
  scroll(true);
  expect(card).toHaveTextContent('4 open');
  expect(card).not.toHaveAttribute('data-off-screen');
  tick(5);
  expect(card).toHaveTextContent('5 open');
  unmount();
  expect(observed.size).toBe(0);
});

test('off screen, a stream that never pauses still shows, and so does its last price', () => {
  const { card, scroll, tick } = showCard();
  scroll(false);
  const last = 10 + OFF_SCREEN_THROTTLE_MS / THROTTLE_MS;
  for (let price = 10; price <= last; price++) tick(price);
  expect(card).not.toHaveTextContent(/^2 open/);
  act(() => jest.advanceTimersByTime(OFF_SCREEN_THROTTLE_MS));
  expect(card).toHaveTextContent(`${last} open`);
});

test('a press keeps the prices of a card still for a moment, but not those of the slip', () => {
  const { card, tick } = showCard();
  fireEvent.pointerDown(card);
  tick(3);
  expect(card).toHaveTextContent('2 open');
  expect(screen.getByTestId('slip')).toHaveTextContent('3');
  act(() => jest.advanceTimersByTime(PRESS_HOLD_MS - THROTTLE_MS));
  expect(card).toHaveTextContent('3 open');
});

test('a suspension, and going stale, show at once off screen', () => {
  const { card, scroll, store } = showCard();
  scroll(false);
  act(() => void store.takeDelta(aDelta(1, 2, { status: 'suspended' })));
  expect(card).toHaveTextContent('suspended');
  act(() => store.markStale(1));
  expect(card).toHaveTextContent('suspended stale');
});
