import { setImmediate } from 'node:timers/promises';
import { AppError, codeOf } from '@pavilion/platform';
import type { BettingContext } from '../context';
import { BookCache } from './book-cache';
import { type Command, isStake, marketIdsOf, type OutcomeOf } from './commands';
import { type Outcome, runBatch } from './run-batch';

const MAX_BATCH = 256;
const MAX_WAITING = 10_000;
const MAX_ATTEMPTS = 3;

/** A deadlock, or an idempotency key that another request took meanwhile: nothing was committed, and a second go will do. */
const RETRYABLE_CODES = new Set(['40P01', '23505']);

interface Waiting {
  command: Command;
  resolve(outcome: Outcome): void;
  reject(error: unknown): void;
}

/** Commits whatever commands are waiting as one batch, and then the next. Any node serves any market. */
export class Exchange {
  private readonly cache = new BookCache();
  private readonly waiting: Waiting[] = [];
  private draining: Promise<void> | null = null;

  constructor(private readonly context: BettingContext) {}

  submit<Given extends Command>(command: Given): Promise<OutcomeOf<Given>> {
    // Only stakes are turned away: a suspension or a cancellation must get through however busy the node is.
    if (isStake(command) && this.waiting.length >= MAX_WAITING)
      return Promise.reject(new AppError('TRY_AGAIN'));
    return new Promise((resolve, reject) => {
      this.waiting.push({ command, resolve: (outcome) => resolve(outcome as OutcomeOf<Given>), reject });
      this.draining ??= this.drain();
    });
  }

  forget(marketId: number): void {
    this.cache.drop(marketId);
  }

  async idle(): Promise<void> {
    await this.draining;
  }

  private async drain(): Promise<void> {
    // Lets the requests that arrived together join one batch.
    await setImmediate();
    while (this.waiting.length > 0) {
      const batch = this.waiting.splice(0, MAX_BATCH);
      try {
        const outcomes = await this.commit(batch.map(({ command }) => command));
        outcomes.forEach((outcome, index) => batch[index]?.resolve(outcome));
      } catch (error) {
        for (const { reject } of batch) reject(error);
      }
    }
    this.draining = null;
  }

  private async commit(commands: readonly Command[], attempt = 1): Promise<Outcome[]> {
    const { database, jobs, clock } = this.context.platform;
    try {
      const { outcomes, releases } = await database.transaction(
        (tx) => runBatch(this.context, this.cache, tx, commands),
        { isPrepared: true },
      );
      for (const { marketId, dueAt } of releases) {
        jobs.after('end a bet delay', dueAt - clock.now(), () => this.submit({ kind: 'release', marketId }));
      }
      return outcomes;
    } catch (error) {
      // The cached books hold changes that the database may not.
      for (const marketId of commands.flatMap(marketIdsOf)) this.cache.drop(marketId);
      if (attempt < MAX_ATTEMPTS && RETRYABLE_CODES.has(codeOf(error) ?? ''))
        return this.commit(commands, attempt + 1);
      throw error;
    }
  }
}
