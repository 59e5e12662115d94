import type { MarketDelta } from '@pavilion/contract/matches';

/** The browser draws no more often than this. */
export const CONFLATION_MS = 100;

/** A market that was sent to a room less than CONFLATION_MS ago, or has deltas waiting. */
interface BusyMarket {
  readonly room: string;
  readonly timer: NodeJS.Timeout;
  sent: MarketDelta;
  readonly waiting: MarketDelta[];
  /** The last flush could send nothing new. */
  hasWaitedForGap: boolean;
}

function merge(earlier: MarketDelta, later: MarketDelta): MarketDelta {
  const runners = new Map([...earlier.runners, ...later.runners].map((each) => [each.selectionId, each]));
  return { ...later, from: earlier.from, runners: [...runners.values()] };
}

/** In order, with each unbroken run as one. A gap stays a gap, so that the browser sees it. */
function mergeRuns(deltas: readonly MarketDelta[]): MarketDelta[] {
  const runs: MarketDelta[] = [];
  for (const delta of [...deltas].sort((a, b) => a.seq - b.seq)) {
    const last = runs.at(-1);
    if (last?.seq === delta.from) runs[runs.length - 1] = merge(last, delta);
    else runs.push(delta);
  }
  return runs;
}

/**
 * Sends a quiet market's delta at once, and a busy market's as one every CONFLATION_MS. A change of status never waits.
 * It paces the network and decides nothing, so it runs on real time rather than the platform's clock.
 */
export function conflateDeltas(
  send: (room: string, delta: MarketDelta) => void,
): (room: string, delta: MarketDelta) => void {
  const busy = new Map<string, BusyMarket>();

  function flush(market: BusyMarket, mayWaitForGap: boolean): void {
    const before = market.sent;
    for (const run of mergeRuns(market.waiting.splice(0))) {
      // What is missing was committed by another node, and is probably on its way.
      if (mayWaitForGap && run.from > market.sent.seq) market.waiting.push(run);
      else {
        send(market.room, run);
        if (run.seq > market.sent.seq) market.sent = run;
      }
    }
    market.hasWaitedForGap = market.sent === before;
    market.timer.refresh();
  }

  return (room, delta) => {
    const key = `${room} ${delta.marketId}`;
    const market = busy.get(key);
    if (market) {
      market.waiting.push(delta);
      if (delta.status !== market.sent.status) flush(market, false);
      return;
    }
    const timer = setTimeout(() => {
      if (begun.waiting.length === 0) busy.delete(key);
      else flush(begun, !begun.hasWaitedForGap);
    }, CONFLATION_MS).unref();
    const begun: BusyMarket = { room, timer, sent: delta, waiting: [], hasWaitedForGap: false };
    busy.set(key, begun);
    send(room, delta);
  };
}
