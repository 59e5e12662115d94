import type { Cancel, Clock } from './clock';

interface Timer {
  dueAt: number;
  task: () => Promise<void>;
}

/** Time that moves only when a test says so. */
export class ManualClock implements Clock {
  private readonly timers = new Set<Timer>();

  constructor(private time: number) {}

  now(): number {
    return this.time;
  }

  date(): Date {
    return new Date(this.time);
  }

  outsideNow(): number {
    return this.time;
  }

  schedule(delayMs: number, task: () => Promise<void>): Cancel {
    const timer = { dueAt: this.time + Math.max(0, delayMs), task };
    this.timers.add(timer);
    return () => this.timers.delete(timer);
  }

  /** Lives through the time: runs each timer at its moment, and waits for it. */
  async advance(ms: number): Promise<void> {
    const until = this.time + ms;
    for (let timer = this.earliestBy(until); timer; timer = this.earliestBy(until)) {
      this.timers.delete(timer);
      this.time = Math.max(this.time, timer.dueAt);
      await timer.task();
    }
    this.time = Math.max(this.time, until);
  }

  /** Skips the time, as a paused process would, and then runs what is overdue. */
  async jump(ms: number): Promise<void> {
    this.time += ms;
    await this.advance(0);
  }

  private earliestBy(until: number): Timer | undefined {
    let earliest: Timer | undefined;
    for (const timer of this.timers) {
      if (timer.dueAt <= until && (!earliest || timer.dueAt < earliest.dueAt)) earliest = timer;
    }
    return earliest;
  }
}
