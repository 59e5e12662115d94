import { causeOf } from '@pavilion/outbound';
import type { Platform } from '@pavilion/ports';
import type { Cancel } from '@pavilion/scheduling';
import { RecordingError } from '../recordings/errors';
import type { OddsEvent } from './events';
import { type OddsApiConfig, OddsApiError, type OddsClient, SCORES_COST } from './odds-client';

/** A round may be this late before its prices count as silent. */
const GRACE_MS = 30_000;
const SCORES_INTERVAL_MS = 10 * 60_000;
const FIRST_RETRY_MS = 5_000;
const MAX_RETRY_MS = 15 * 60_000;
const SPENT_RETRY_MS = 3_600_000;

/** Asks for one competition's odds, and for its scores when a result is due, as often as the quota allows. */
export class SportPoller {
  /** The last reply, by event. */
  odds = new Map<string, OddsEvent>();
  completed = new Map<string, OddsEvent>();
  /** Until when the odds may be bet on. */
  goodUntil = 0;
  private scoresAskedAt = -Infinity;
  private failures = 0;
  private hasGaps = false;
  private cancel: Cancel | undefined;

  constructor(
    private readonly platform: Pick<Platform, 'clock' | 'jobs' | 'log'>,
    private readonly config: OddsApiConfig,
    private readonly client: OddsClient,
    private readonly sport: { key: string; isResultDue(): boolean },
    private readonly stopping: AbortSignal,
  ) {
    stopping.addEventListener('abort', () => this.cancel?.());
    this.schedule(0);
  }

  private schedule(waitMs: number): void {
    if (this.stopping.aborted) return;
    this.cancel = this.platform.jobs.after('odds api', waitMs, async () =>
      this.schedule(await this.round().catch((error: unknown) => this.afterFailure(error))),
    );
  }

  /** Returns the wait until the next. */
  private async round(): Promise<number> {
    const { client, sport, config } = this;
    const now = this.platform.clock.now();
    if (!client.canAffordOdds) await client.countCredits();
    const wantsScores =
      sport.isResultDue() && now - this.scoresAskedAt >= SCORES_INTERVAL_MS && client.canAffordScores;
    if (wantsScores) {
      this.scoresAskedAt = now;
      const scores = await client.scores(sport.key);
      this.completed = new Map(scores.filter(({ completed }) => completed).map((event) => [event.id, event]));
    }
    if (!client.canAffordOdds) throw new OddsApiError('the quota is spent', SPENT_RETRY_MS);

    this.odds = new Map((await client.odds(sport.key)).map((event) => [event.id, event]));
    const waitMs = client.intervalFor(
      config.sportKeys.length * (client.oddsCost + (wantsScores ? SCORES_COST : 0)),
    );
    this.goodUntil = now + Math.min(waitMs + GRACE_MS, config.maxAgeMs());
    this.warnOfGaps(waitMs);
    this.failures = 0;
    return waitMs;
  }

  private warnOfGaps(intervalMs: number): void {
    const maxAgeMs = this.config.maxAgeMs();
    if (intervalMs > maxAgeMs && !this.hasGaps) {
      this.platform.log.warn(
        { sport: this.sport.key, intervalMs, maxAgeMs },
        'the quota of The Odds API is too small to keep prices fresh, so its markets are suspended between calls',
      );
    }
    this.hasGaps = intervalMs > maxAgeMs;
  }

  private afterFailure(error: unknown): number {
    this.goodUntil = 0;
    const backOffMs = Math.min(MAX_RETRY_MS, FIRST_RETRY_MS * 2 ** this.failures++);
    // A reply that came and could not be read has still cost credits.
    const paceMs =
      error instanceof RecordingError
        ? this.client.intervalFor(this.config.sportKeys.length * this.client.oddsCost)
        : 0;
    const retryMs = Math.max(backOffMs, error instanceof OddsApiError ? (error.retryMs ?? 0) : paceMs);
    const details = { sport: this.sport.key, cause: causeOf(error), retryMs };
    if (!this.stopping.aborted)
      this.platform.log.warn(details, 'The Odds API failed, so its markets are suspended');
    return retryMs;
  }
}
