import { HOUR_MS } from '@pavilion/contract';
import { callOut } from '@pavilion/outbound';
import type { Clock } from '@pavilion/scheduling';
import { type OddsEvent, readEvents } from './events';

export interface OddsApiConfig {
  url: string;
  apiKey: string;
  sportKeys: readonly string[];
  regions: readonly string[];
  /** The longest that prices take bets for. */
  maxAgeMs(): number;
  servesRealMoney(): boolean;
}

const MIN_INTERVAL_MS = 60_000;
/** Asking for completed games costs two credits. */
export const SCORES_COST = 2;
/** Credits that only results may spend, so that bets already taken can be settled. */
const RESERVE = 20;

/** A failure that says when another try could work. */
export class OddsApiError extends Error {
  constructor(
    message: string,
    readonly retryMs?: number,
  ) {
    super(message);
  }
}

/** Makes the calls, and keeps count of the month's credits. */
export class OddsClient {
  /** Unknown until the first reply. */
  private credits: number | undefined;

  constructor(
    private readonly config: OddsApiConfig,
    private readonly clock: Clock,
    private readonly signal: AbortSignal,
  ) {}

  /** One market, in each region. */
  get oddsCost(): number {
    return this.config.regions.length;
  }

  get canAffordOdds(): boolean {
    return (this.credits ?? Infinity) - this.oddsCost >= RESERVE;
  }

  get canAffordScores(): boolean {
    return (this.credits ?? Infinity) >= SCORES_COST;
  }

  /** The wait between rounds of this cost that makes the credits last until they renew, on the first of the month. */
  intervalFor(cost: number): number {
    const today = this.clock.date();
    const untilRenewal = Date.UTC(today.getUTCFullYear(), today.getUTCMonth() + 1) - today.getTime();
    const rounds = ((this.credits ?? Infinity) - RESERVE) / cost;
    return rounds < 1 ? HOUR_MS : Math.max(MIN_INTERVAL_MS, Math.ceil(untilRenewal / rounds));
  }

  /** The list of sports is free, and its headers tell the credits. */
  async countCredits(): Promise<void> {
    await this.call('', {});
  }

  async odds(sportKey: string): Promise<OddsEvent[]> {
    const query = { regions: this.config.regions.join(), markets: 'h2h', oddsFormat: 'decimal' };
    return readEvents(await this.call(`/${sportKey}/odds`, query));
  }

  async scores(sportKey: string): Promise<OddsEvent[]> {
    return readEvents(await this.call(`/${sportKey}/scores`, { daysFrom: '3' }));
  }

  private async call(path: string, query: Record<string, string>): Promise<unknown> {
    const { url, apiKey } = this.config;
    const address = `${url}/v4/sports${path}?${new URLSearchParams({ ...query, apiKey })}`;
    const { status, headers, json } = await callOut(address, { signal: this.signal });
    const remaining = Number.parseFloat(headers.get('x-requests-remaining') ?? '');
    if (Number.isFinite(remaining)) this.credits = remaining;
    if (status === 200) return json;
    const code = /^[A-Z_]{1,60}$/.exec(
      String((json as { error_code?: unknown } | undefined)?.error_code),
    )?.[0];
    if (code === 'OUT_OF_USAGE_CREDITS') this.credits = 0;
    // A spent quota, a wrong key and an unknown sport do not mend in seconds.
    const isLasting = status >= 400 && status < 500 && status !== 429;
    const askedMs = Math.min(HOUR_MS, 1000 * Number(headers.get('retry-after'))) || undefined;
    throw new OddsApiError(`status ${status}${code ? ` ${code}` : ''}`, isLasting ? HOUR_MS : askedMs);
  }
}
