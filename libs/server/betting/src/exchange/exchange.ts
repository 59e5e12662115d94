import { setImmediate, setTimeout } from 'node:timers/promises';
import { SHORT_LOCK_WAIT_MS } from '@pavilion/database';
import { type Reply, unwrapReply } from '@pavilion/http';
import { isLockTimeout } from '@pavilion/ledger';
import { AppError, codeOf } from '@pavilion/runtime';
import type { BettingContext } from '../context';
import type { NewsDesk } from '../news/news-desk';
import { BookCache } from './book-cache';
import {
  type Command,
  isStake,
  marketIdsOf,
  type OutcomeOf,
  type PlayerCommand,
  type Replies,
} from './commands';
import { HeldUp, RETRY_MS, type Waiting } from './held-up';
import { type BatchResult, runBatch } from './run-batch';

const MAX_BATCH = 256;
const MAX_WAITING = 10_000;
const MAX_ATTEMPTS = 3;

/** A deadlock, or an idempotency key that another request took meanwhile: nothing was committed, and a second go will do. */
const RETRYABLE_CODES = new Set(['40P01', '23505']);

type Outcomes = NonNullable<BatchResult['outcomes']>;

/**
 * Commits whatever commands are waiting as one batch, and then the next. Any node serves any market.
 * Once a lock has been slow to come, batches pass over what is locked, until no command is held up any more.
 */
export class Exchange {
  private readonly cache = new BookCache();
  private readonly waiting: Waiting[] = [];
  private readonly heldUp = new HeldUp(() => void (this.draining ??= this.drain()));
  private draining: Promise<void> | null = null;

  constructor(
    private readonly context: BettingContext,
    private readonly desk: NewsDesk,
  ) {}

  submit<Given extends Command>(command: Given): Promise<OutcomeOf<Given>> {
    // Only stakes are turned away: a suspension or a cancellation must get through however busy the node is.
    if (isStake(command) && this.waiting.length >= MAX_WAITING)
      return Promise.reject(new AppError('TRY_AGAIN'));
    return new Promise((resolve, reject) => {
      this.waiting.push({ command, resolve: (outcome) => resolve(outcome as OutcomeOf<Given>), reject });
      this.draining ??= this.drain();
    });
  }

  /** A player's command, with its refusal thrown. */
  async ask<Given extends PlayerCommand>(command: Given): Promise<Replies[Given['kind']]> {
    return unwrapReply((await this.submit(command)) as Reply<Replies[Given['kind']]>);
  }

  forget(marketId: number): void {
    this.cache.drop(marketId);
  }

  async idle(): Promise<void> {
    while (this.draining || !this.heldUp.isEmpty) await (this.draining ?? setTimeout(RETRY_MS));
  }

  private async drain(): Promise<void> {
    // Lets the requests that arrived together join one batch.
    await setImmediate();
    while (this.waiting.length > 0 || this.heldUp.isDue) {
      const skipsLocked = !this.heldUp.isEmpty;
      const round = this.heldUp.takeDue().concat(this.waiting.splice(0, MAX_BATCH));
      while (round.length > 0) await this.run(round.splice(0, MAX_BATCH), skipsLocked);
    }
    this.draining = null;
  }

  private async run(entries: readonly Waiting[], skipsLocked: boolean): Promise<void> {
    const outcomes = new Map<Waiting, Outcomes[number] | undefined>();
    const batch = entries.filter(({ command }) => !this.heldUp.stops(command));
    try {
      const commands = batch.map(({ command }) => command);
      const committed = batch.length > 0 ? await this.commit(commands, skipsLocked) : [];
      batch.forEach((entry, index) => outcomes.set(entry, committed[index]));
    } catch (error) {
      for (const { reject } of batch) reject(error);
      entries = entries.filter((entry) => !batch.includes(entry));
    }
    for (const entry of entries) {
      const outcome = outcomes.get(entry) ?? { later: entry.command };
      if (typeof outcome === 'string' || !('later' in outcome)) entry.resolve(outcome);
      else this.heldUp.add(Object.assign(entry, { command: outcome.later }));
    }
  }

  private async commit(commands: readonly Command[], skipsLocked: boolean, attempt = 1): Promise<Outcomes> {
    const { database, jobs, clock } = this.context.platform;
    const heldMarkets = skipsLocked ? new Set(this.heldUp.marketIds) : null;
    try {
      const { outcomes, releases, news } = await database.transaction(
        (tx) => runBatch(this.context, this.cache, tx, commands, heldMarkets),
        { isPrepared: true, lockWaitMs: SHORT_LOCK_WAIT_MS },
      );
      for (const { marketId, dueAt } of releases) {
        jobs.after('end a bet delay', dueAt - clock.now(), () => this.submit({ kind: 'release', marketId }));
      }
      for (const inMarket of news) for (const each of inMarket.news) this.desk.hear(inMarket.market, each);
      if (!outcomes) return this.commit(commands, skipsLocked);
      for (const marketId of heldMarkets ?? []) this.heldUp.marketIds.add(marketId);
      return outcomes;
    } catch (error) {
      // The cached books hold changes that the database may not.
      for (const marketId of commands.flatMap(marketIdsOf)) this.cache.drop(marketId);
      if (isLockTimeout(error))
        return skipsLocked ? commands.map((later) => ({ later })) : this.commit(commands, true);
      if (attempt < MAX_ATTEMPTS && RETRYABLE_CODES.has(codeOf(error) ?? ''))
        return this.commit(commands, skipsLocked, attempt + 1);
      throw error;
    }
  }
}
