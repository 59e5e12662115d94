import { jest } from '@jest/globals';
import type { MarketDelta } from '@pavilion/contract/matches';
import fc from 'fast-check';
import { conflateDeltas, CONFLATION_MS } from './conflate-deltas';

const deltaTo = (seq: number, selectionId = 1, more: Partial<MarketDelta> = {}): MarketDelta => ({
  gameId: 1,
  marketId: 1,
  status: 'open',
  betDelayMs: 0,
  totalMatched: seq,
  result: null,
  from: seq - 1,
  seq,
  runners: [{ selectionId, back: [{ price: 2, size: seq }], lay: [] }],
  ...more,
});

function setUp(): { sent: MarketDelta[]; spans(): string[]; give(...deltas: MarketDelta[]): void } {
  const sent: MarketDelta[] = [];
  const conflate = conflateDeltas((_room, delta) => sent.push(delta));
  return {
    sent,
    spans: () => sent.map(({ from, seq }) => `${from}-${seq}`),
    give: (...deltas) => deltas.forEach((delta) => conflate('room', delta)),
  };
}

const passWindow = (): void => jest.advanceTimersByTime(CONFLATION_MS);

beforeEach(() => void jest.useFakeTimers());
afterEach(() => void jest.useRealTimers());

test('the first delta goes at once, those behind it as one, and a quiet market is forgotten', () => {
  const { sent, spans, give } = setUp();
  give(deltaTo(1), deltaTo(2, 1), deltaTo(3, 2), deltaTo(4, 1));
  expect(spans()).toEqual(['0-1']);
  passWindow();
  expect(sent[1]).toEqual({
    ...deltaTo(4),
    from: 1,
    runners: [...deltaTo(4, 1).runners, ...deltaTo(3, 2).runners],
  });
  passWindow();
  expect(jest.getTimerCount()).toBe(0);
  give(deltaTo(5));
  expect(spans()).toEqual(['0-1', '1-4', '4-5']);
});

test('a suspension and a reopening each go at once, with what was waiting', () => {
  const { sent, spans, give } = setUp();
  give(deltaTo(1), deltaTo(2), deltaTo(3, 1, { status: 'suspended', suspendedFor: 'ball_running' }));
  give(deltaTo(4));
  expect(spans()).toEqual(['0-1', '1-3', '3-4']);
  expect(sent.map(({ status }) => status)).toEqual(['open', 'suspended', 'open']);
});

test('markets, and the rooms of different pools, are kept apart', () => {
  const sent: string[] = [];
  const conflate = conflateDeltas((room, { marketId }) => sent.push(`${room} ${marketId}`));
  conflate('play', deltaTo(1));
  conflate('euro', deltaTo(1));
  conflate('play', deltaTo(1, 1, { marketId: 2 }));
  expect(sent).toEqual(['play 1', 'euro 1', 'play 2']);
});

test("a delta that overtook another node's waits for it", () => {
  const { spans, give } = setUp();
  give(deltaTo(1), deltaTo(3));
  passWindow();
  give(deltaTo(2));
  passWindow();
  expect(spans()).toEqual(['0-1', '1-3']);
});

test('a lost delta shows as a gap after one more window, and never holds up a suspension', () => {
  const { spans, give } = setUp();
  give(deltaTo(1), deltaTo(3));
  passWindow();
  passWindow();
  give(deltaTo(5, 1, { status: 'suspended' }));
  expect(spans()).toEqual(['0-1', '2-3', '4-5']);
});

test('from any snapshot, a reader sees no gap and ends with the last price of each runner', () => {
  const step = fc.record({ runner: fc.nat(2), isOpen: fc.boolean(), pauseMs: fc.nat(CONFLATION_MS * 1.5) });
  const sizesAfter = (deltas: MarketDelta[]): Map<number, unknown> =>
    new Map(deltas.flatMap(({ runners }) => runners.map(({ selectionId, back }) => [selectionId, back])));
  fc.assert(
    fc.property(fc.array(step, { maxLength: 40, size: 'max' }), fc.nat(20), (steps, snapshotSeq) => {
      const { sent, give } = setUp();
      const all = steps.map(({ runner, isOpen, pauseMs }, index) => {
        const delta = deltaTo(index + 1, runner, { status: isOpen ? 'open' : 'suspended' });
        give(delta);
        expect(sent.at(-1)?.status).toBe(delta.status);
        jest.advanceTimersByTime(pauseMs);
        return delta;
      });
      passWindow();
      const applied = sent.filter(({ seq }) => seq > snapshotSeq);
      applied.forEach(({ from }, index) =>
        expect(from).toBeLessThanOrEqual(applied[index - 1]?.seq ?? snapshotSeq),
      );
      expect(sizesAfter([...all.slice(0, snapshotSeq), ...applied])).toEqual(sizesAfter(all));
    }),
  );
});
