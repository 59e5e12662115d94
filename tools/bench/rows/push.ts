import { setTimeout as pause } from 'node:timers/promises';
import { alternate, type Row } from '../row';
import { type Following, type Listeners, openListeners } from './push/listeners';
import { type Side, startBare, startPavilion } from './push/sides';

const SOCKETS = 2000;
/** Spread over ten markets, so none is conflated: each delivery bears its share of a whole bet. */
const CHANGES_PER_SECOND = 20;
const CHANGES_PER_ROUND = 100;
const DELIVERY_MS = 10_000;

/** One change at a time, so that a slow machine lowers the rate and merges no deltas. */
async function microsecondsPerDelivery(side: Side, { counts }: Listeners): Promise<number> {
  counts.fill(0);
  const [cpuBefore, startedAt] = [await side.cpuSeconds(), performance.now()];
  for (let change = 1; change <= CHANGES_PER_ROUND; change++) {
    await side.changePrice();
    await pause(Math.max(0, startedAt + (change * 1000) / CHANGES_PER_SECOND - performance.now()));
  }
  const giveUpAt = performance.now() + DELIVERY_MS;
  while (counts.some((count) => count !== CHANGES_PER_ROUND)) {
    if (performance.now() > giveUpAt)
      throw new Error(
        `Sockets had ${Math.min(...counts)} to ${Math.max(...counts)} of ${CHANGES_PER_ROUND} deltas`,
      );
    await pause(10);
  }
  return (((await side.cpuSeconds()) - cpuBefore) * 1e6) / (CHANGES_PER_ROUND * SOCKETS);
}

export const measure: Row = async ({ rounds = 7, cleanUps, progress }) => {
  async function withListeners(side: Side, following: Following): Promise<Listeners> {
    const listeners = await openListeners(side.port, SOCKETS, following);
    cleanUps.push(listeners.close);
    // To warm up.
    await microsecondsPerDelivery(side, listeners);
    return listeners;
  }

  progress(`connecting ${SOCKETS} sockets to each server`);
  const pavilion = await startPavilion(cleanUps);
  const ourListeners = await withListeners(pavilion, pavilion);
  const bare = await startBare(cleanUps, ourListeners.heard);
  const bareListeners = await withListeners(bare, pavilion);

  const samples = await alternate(rounds, {
    ours(round) {
      progress(`round ${round + 1} of ${rounds}`);
      return microsecondsPerDelivery(pavilion, ourListeners);
    },
    baseline: () => microsecondsPerDelivery(bare, bareListeners),
  });
  return [{ what: 'Server CPU per delivery', unit: 'µs', ...samples, reach: { of: 'times', atMost: 1.3 } }];
};
