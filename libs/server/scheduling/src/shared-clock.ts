import type { Database } from '@pavilion/database';
import type { Logger } from '@pavilion/runtime';
import { SteadyClock } from './clock';
import { type ClockReading, readClock, reportTime, reviseClock } from './clock-record';

const SYNC_MS = 1000;
/** A difference up to this is drift, and is followed. */
const DRIFT_MS = 100;
/**
 * The least by which time leaps. It outlasts a bet delay and a feed's heartbeat, so waiting orders lapse and prices
 * count as stale, where a shorter leap would only cut the delay.
 */
const LEAP_MS = 20_000;
/** A lead beyond this takes days to give back, and shows in every time that people read. */
const FAR_AHEAD_MS = 30 * 60_000;
/** The shares by which time runs slow or fast until it meets the host's. Fast shortens a delay, so it is slight. */
const SLOWING = 0.01;
const HURRYING = 0.001;

function sharedTimeOf({ hostMs, leadMs, setAtMs }: ClockReading): number {
  const sinceMs = Math.max(0, hostMs - setAtMs);
  return (
    hostMs + (leadMs > 0 ? Math.max(0, leadMs - sinceMs * SLOWING) : Math.min(0, leadMs + sinceMs * HURRYING))
  );
}

/** The time to keep once the host's clock has stepped. A sleep looks like a step forward. */
function timeAfterStep(ownMs: number, hostMs: number, stepMs: number): number {
  const isHostNear = Math.abs(hostMs - ownMs) < LEAP_MS;
  const hasTimePassed = hostMs > ownMs || stepMs >= LEAP_MS;
  return !isHostNear && hasTimePassed ? Math.max(hostMs, ownMs + LEAP_MS) : ownMs;
}

/** The database's time, plus a stored lead that takes up the steps of its host's clock. */
export class SharedClock extends SteadyClock {
  private revision = 0;
  private timer: NodeJS.Timeout | undefined;
  private syncing = Promise.resolve();

  private constructor(
    private readonly database: Database,
    private readonly log: Logger,
  ) {
    super();
  }

  /** The database must be migrated. */
  static async start(database: Database, log: Logger): Promise<SharedClock> {
    const clock = new SharedClock(database, log);
    await clock.join();
    clock.syncLater();
    return clock;
  }

  /** Compares this node's time with the database's. It runs by itself every second. */
  sync(): Promise<void> {
    return (this.syncing = this.syncing.then(() =>
      // While the database is away the time is carried on, and everything else is logging the cause.
      this.compare().catch((error: unknown) => this.log.debug({ err: error }, 'the clock was not compared')),
    ));
  }

  async stop(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    await this.syncing;
  }

  private syncLater(): void {
    this.timer = setTimeout(
      () => void this.sync().then(() => this.timer && this.syncLater()),
      SYNC_MS,
    ).unref();
  }

  private async join(): Promise<void> {
    // The first reading may wait for a connection, which would blur it.
    await readClock(this.database);
    const reading = await readClock(this.database);
    const { hostMs, latestMs, revision } = reading;
    const sharedMs = sharedTimeOf(reading);
    const isKept = sharedMs > latestMs - DRIFT_MS && sharedMs < latestMs + LEAP_MS;
    // With no node keeping the time, the host's will do, unless it lies before what has already happened.
    const timeMs = isKept ? sharedMs : Math.max(hostMs, latestMs + 2 * SYNC_MS);
    this.correct(timeMs - this.carried(), hostMs - timeMs);
    this.revision = revision;
    if (timeMs - hostMs >= LEAP_MS)
      this.log.warn(
        { leadMs: Math.round(timeMs - hostMs) },
        "the database's clock is behind the time already reached",
      );
    this.reportIfFarAhead(timeMs - hostMs);
    if (!isKept) await this.revise(reading, timeMs).catch(() => this.sync());
  }

  private async compare(): Promise<void> {
    const askedAt = this.carried();
    const reading = await readClock(this.database);
    const sharedMs = sharedTimeOf(reading);
    // The host was read at some moment of the round trip, so only what lies outside it is a difference.
    const ownMs = Math.min(Math.max(sharedMs, askedAt), this.carried());
    const stepMs = sharedMs - ownMs;
    const areOthersAhead =
      stepMs > 0 && (reading.revision !== this.revision || reading.latestMs > this.carried() + DRIFT_MS);
    const isStep = Math.abs(stepMs) > DRIFT_MS && !areOthersAhead;
    const timeMs = isStep ? timeAfterStep(ownMs, reading.hostMs, stepMs) : sharedMs;

    this.correct(timeMs - ownMs, reading.hostMs - timeMs);
    this.revision = reading.revision;
    if (timeMs - ownMs > DRIFT_MS) this.rearmTimers();
    if (!isStep) return reportTime(this.database, this.now());
    await this.revise(reading, timeMs);
    this.log.warn(
      { stepMs: Math.round(stepMs), leadMs: Math.round(timeMs - reading.hostMs) },
      "the database's clock has stepped",
    );
    this.reportIfFarAhead(timeMs - reading.hostMs);
  }

  private reportIfFarAhead(leadMs: number): void {
    if (leadMs < FAR_AHEAD_MS) return;
    this.log.error(
      { leadMs: Math.round(leadMs) },
      "Pavilion's time is far ahead of the host's. If the host's is right, stop every node and run `db reset-clock`",
    );
  }

  private async revise({ hostMs, revision }: ClockReading, timeMs: number): Promise<void> {
    const record = { revision: revision + 1, leadMs: timeMs - hostMs, setAtMs: hostMs, latestMs: timeMs };
    await reviseClock(this.database, record);
    this.revision = record.revision;
  }
}
