import { causeOf } from '@pavilion/outbound';
import type { Platform } from '@pavilion/ports';
import type { Cancel } from '@pavilion/scheduling';
import { parseWith } from '../recordings/parse-with';
import type { BetfairConfig } from './betfair-api';
import { type BetfairSession, REFUSED_RETRY_MS, RefusedError, SESSION_ERRORS } from './betfair-session';
import { type LineSocket, openLineSocket } from './line-socket';
import { MarketCache } from './market-cache';
import type { MarketChoice } from './market-choice';
import { type Message, messageSchema } from './messages';

const HEARTBEAT_MS = 2_000;
/** Prices are not trusted after two missed heartbeats, and the connection is given up after this. */
const GIVE_UP_MS = 15_000;
/** A message older than this on arrival, or held back for longer, is late. Our clock must be right. */
const LATE_MS = 5_000;
const MAX_RETRY_MS = 30_000;
const IDS = { authentication: 1, subscription: 2, heartbeat: 3 };
const TOO_MANY_MARKETS = 'SUBSCRIPTION_LIMIT_EXCEEDED';
const MAX_ERROR_LENGTH = 300;
const REFUSALS = [...SESSION_ERRORS, 'NO_APP_KEY', 'INVALID_APP_KEY', 'NOT_AUTHORIZED', TOO_MANY_MARKETS];

/** Keeps a cache of markets in step with the Exchange Stream, reconnecting for as long as it runs. */
export class BetfairStream {
  readonly cache = new MarketCache();
  /** The subscription has caught up, so a market that is not in the cache is not on Betfair. */
  isCurrent = false;
  private socket: LineSocket | undefined;
  private clocks: Pick<Message, 'initialClk' | 'clk'> = {};
  private arriving = this.clocks;
  private timing = { heardAt: 0, heartbeatMs: HEARTBEAT_MS, conflateMs: 0, isBehind: false };
  private failures = 0;
  private refusals = 0;
  private cancelTimer: Cancel | undefined;

  constructor(
    private readonly platform: Pick<Platform, 'clock' | 'jobs' | 'log'>,
    private readonly config: BetfairConfig,
    private readonly session: BetfairSession,
    private readonly choice: MarketChoice,
    private readonly stopping: AbortSignal,
  ) {
    stopping.addEventListener('abort', () => this.hangUp());
    void this.open();
  }

  isTrusted(now: number): boolean {
    const { heardAt, heartbeatMs, isBehind } = this.timing;
    return this.isCurrent && !this.cache.isLate && !isBehind && now - heardAt <= 2.5 * heartbeatMs;
  }

  /** Moves on to the markets that have come within the key's limit. The new subscription replaces the old. */
  async followNewMarkets(): Promise<void> {
    if (this.isCurrent && (await this.chooseMarkets()) && this.isCurrent) this.subscribe();
  }

  /** True if they changed. Clocks belong to one filter. */
  private async chooseMarkets(): Promise<boolean> {
    const isChanged = await this.choice.refresh();
    if (isChanged) this.clocks = {};
    return isChanged;
  }

  private async open(): Promise<void> {
    try {
      if (this.choice.isEmpty) await this.chooseMarkets();
      if (this.choice.isEmpty) throw new Error('the catalogue has no market for BETFAIR_FILTER');
      const session = await this.session.token();
      if (this.stopping.aborted) return;
      const hear = (line: string): void => this.hear(parseWith(messageSchema, JSON.parse(line)), session);
      this.socket = openLineSocket(this.config.streamUrl, hear, (error) => this.retry(error));
      this.timing.heardAt = this.platform.clock.now();
      this.watch();
    } catch (error) {
      this.retry(error);
    }
  }

  private hear(message: Message, session: string): void {
    const { op, id, statusCode } = message;
    if (op !== 'status' || id !== IDS.heartbeat) this.timing.heardAt = this.platform.clock.now();
    if (op === 'connection') {
      const { appKey } = this.config;
      this.socket?.send({ op: 'authentication', id: IDS.authentication, appKey, session });
    } else if (op === 'status' && statusCode !== 'SUCCESS') throw this.failure(message, session);
    else if (op === 'status' && id === IDS.authentication) this.subscribe();
    else if (op === 'mcm') this.change(message);
  }

  /** Does what makes the next try likelier to work. */
  private failure({ errorCode, errorMessage }: Message, session: string): Error {
    const code = errorCode ?? 'FAILURE';
    const cause = errorMessage ? `${code}: ${errorMessage.slice(0, MAX_ERROR_LENGTH)}` : code;
    if (code === 'INVALID_CLOCK' || code === TOO_MANY_MARKETS) this.clocks = {};
    if (SESSION_ERRORS.includes(code)) this.session.forget(session);
    const limit = code === TOO_MANY_MARKETS && this.choice.narrow(errorMessage ?? '');
    if (limit) return new Error(`${cause}; following the ${limit} markets that start soonest`);
    return new (REFUSALS.includes(code) ? RefusedError : Error)(cause);
  }

  private subscribe(): void {
    // The last changes of a subscription that was being replaced leave a clock that nothing can resume from.
    if (!this.clocks.initialClk) this.clocks = {};
    this.arriving = this.clocks;
    this.socket?.send({
      op: 'marketSubscription',
      id: IDS.subscription,
      segmentationEnabled: true,
      heartbeatMs: HEARTBEAT_MS,
      marketFilter: this.choice.filter,
      marketDataFilter: { fields: ['EX_BEST_OFFERS_DISP', 'EX_LTP', 'EX_MARKET_DEF'], ladderLevels: 5 },
      ...this.clocks,
    });
  }

  private change(message: Message): void {
    const { timing, arriving } = this;
    this.arriving = {
      initialClk: message.initialClk ?? arriving.initialClk,
      clk: message.clk ?? arriving.clk,
    };
    timing.heartbeatMs = message.heartbeatMs || timing.heartbeatMs;
    timing.conflateMs = message.conflateMs ?? timing.conflateMs;
    if (!this.cache.apply(message)) return;
    // Kept only now: resuming from the middle of a message would lose its first segments.
    this.clocks = this.arriving;
    const { clock, log } = this.platform;
    const ageMs = clock.outsideNow() - (message.pt ?? Infinity);
    const isBehind = timing.conflateMs > LATE_MS || ageMs > LATE_MS;
    if (isBehind && !timing.isBehind)
      log.warn({ conflateMs: timing.conflateMs }, 'Betfair data is late, or our clock is wrong');
    timing.isBehind = isBehind;
    this.isCurrent = true;
    if (message.ct === 'HEARTBEAT' || !message.ct) this.failures = this.refusals = 0;
  }

  /** Our own heartbeat keeps firewalls from dropping a connection on which we never speak. */
  private watch(): void {
    this.cancelTimer = this.platform.jobs.after('betfair watch', GIVE_UP_MS / 3, async () => {
      if (!this.socket) return;
      if (this.platform.clock.now() - this.timing.heardAt >= GIVE_UP_MS)
        return this.retry(new Error('it went silent'));
      if (this.isCurrent) this.socket.send({ op: 'heartbeat', id: IDS.heartbeat });
      this.watch();
    });
  }

  private retry(error: unknown): void {
    this.hangUp();
    if (this.stopping.aborted) return;
    // The first refusal may only be a session that has expired.
    const isRefused = error instanceof RefusedError && this.refusals++ > 0;
    const retryMs = isRefused ? REFUSED_RETRY_MS : Math.min(MAX_RETRY_MS, 500 * 2 ** this.failures);
    this.failures++;
    const { log, jobs } = this.platform;
    log[isRefused ? 'error' : 'warn']({ cause: causeOf(error), retryMs }, 'the Betfair stream is down');
    this.cancelTimer = jobs.after('betfair retry', retryMs, () => this.open());
  }

  private hangUp(): void {
    this.cancelTimer?.();
    this.socket?.close();
    this.socket = undefined;
    this.cache.dropSegments();
    this.isCurrent = false;
  }
}
