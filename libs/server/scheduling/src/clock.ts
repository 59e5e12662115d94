export type Cancel = () => void;

export interface Clock {
  /** Milliseconds since 1970. It is the same on every node, and never goes back. */
  now(): number;
  date(): Date;
  /**
   * What the database's host says that the time is, steps and all. Only for a time that is compared with an
   * outsider's, such as a signed request's or an authenticator's. Never measure a wait with it.
   */
  outsideNow(): number;
  /** The task must not reject. Services use `Jobs`, which logs failures and waits for tasks at shutdown. */
  schedule(delayMs: number, task: () => Promise<void>): Cancel;
}

const MAX_TIMEOUT_MS = 2 ** 31 - 1;

/** Carries a time forward on the monotonic timer, which no setting of the machine's clock can move. */
export class SteadyClock implements Clock {
  private originMs = Date.now() - performance.now();
  private hostAheadMs = 0;
  private latest = 0;
  private readonly rearms = new Set<() => void>();

  now(): number {
    // After a correction backwards it stands still until it has been caught up with.
    return (this.latest = Math.max(this.latest, Math.floor(this.carried())));
  }

  date(): Date {
    return new Date(this.now());
  }

  outsideNow(): number {
    return Math.floor(this.carried() + this.hostAheadMs);
  }

  schedule(delayMs: number, task: () => Promise<void>): Cancel {
    const dueAt = this.now() + delayMs;
    let timer: NodeJS.Timeout | undefined;
    const arm = (): void => {
      clearTimeout(timer);
      timer = setTimeout(fire, Math.min(Math.max(0, dueAt - this.now()), MAX_TIMEOUT_MS));
    };
    const fire = (): void => {
      // A timer can fire a moment early, when a row that is due at that moment would not be due yet.
      if (this.now() < dueAt) return arm();
      this.rearms.delete(arm);
      void task();
    };
    this.rearms.add(arm);
    arm();
    return () => {
      this.rearms.delete(arm);
      clearTimeout(timer);
    };
  }

  protected carried(): number {
    return this.originMs + performance.now();
  }

  protected correct(byMs: number, hostAheadMs: number): void {
    this.originMs += byMs;
    this.hostAheadMs = hostAheadMs;
  }

  /** After a leap, so that what has fallen due runs now. */
  protected rearmTimers(): void {
    for (const arm of this.rearms) arm();
  }
}
