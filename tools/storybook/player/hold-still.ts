/** What `holdStill` leaves on the window. */
export interface Stillness {
  /** Short timers and reads of data that have yet to end. */
  pending: Set<unknown>;
  /** The long timers, which do not run by themselves. */
  held: Map<number, () => void>;
  /** Starts the random numbers again. */
  reseed(): void;
}

/**
 * Runs in the page before its scripts, so that a story ends the same however fast the machine is.
 * The clock stands at the fixtures' noon. A short wait, such as React's before it shows what had suspended, is hurried.
 * A long one never ends, so no price ticks and no toast leaves.
 */
export function holdStill(): void {
  const NOON = Date.UTC(2030, 5, 1, 12);
  const UPTIME_MS = 1000;
  const SHORT_MS = 300;
  const HURRY = 20;
  /** The testing library looks for an element this often. */
  const POLL_MS = 50;

  const {
    setTimeout: start,
    clearTimeout: stop,
    setInterval: repeat,
    requestAnimationFrame: onFrame,
  } = window;
  const pending = new Set<unknown>();
  const held = new Map<number, () => void>();
  const never = (): number => start(() => undefined);
  let seed = 1;

  window.Date = new Proxy(Date, {
    construct: (real, args, made) => Reflect.construct(real, args.length > 0 ? args : [NOON], made),
  });
  Date.now = () => NOON;
  performance.now = () => UPTIME_MS;
  Math.random = () => (seed = (seed * 48_271) % 0x7fffffff) / 0x7fffffff;
  Object.assign(crypto, {
    getRandomValues(values: Uint8Array) {
      values.set(values.map(() => Math.random() * 2 ** 32));
      return values;
    },
  });

  Object.assign(window, {
    stillness: { pending, held, reseed: () => void (seed = 1) } satisfies Stillness,
    requestAnimationFrame: (draw: FrameRequestCallback) => onFrame(() => draw(UPTIME_MS)),
    setInterval: (run: TimerHandler, delay = 0) => (delay > POLL_MS ? never() : repeat(run, delay)),
    setTimeout(run: (...args: unknown[]) => void, delay = 0, ...args: unknown[]) {
      if (delay > SHORT_MS) {
        const id = never();
        held.set(id, () => run(...args));
        return id;
      }
      const id: number = start(() => pending.delete(id) && run(...args), delay / HURRY);
      pending.add(id);
      return id;
    },
    clearTimeout(id: number) {
      pending.delete(id);
      held.delete(id);
      stop(id);
    },
  });

  // These end when the browser finds the time.
  for (const name of ['json', 'text', 'blob'] as const) {
    const read = Response.prototype[name];
    Response.prototype[name] = function (this: Response) {
      pending.add(this);
      return read.call(this).finally(() => pending.delete(this));
    };
  }
  const { toBlob } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.toBlob = function (take, ...format) {
    pending.add(take);
    toBlob.call(this, (blob) => pending.delete(take) && take(blob), ...format);
  };
}
