import { LOCK_PATIENCE_MS } from '@pavilion/ledger';
import { AppError } from '@pavilion/runtime';
import { type Command, isFromPlayer, isStake, marketIdsOf } from './commands';
import type { Outcome } from './run-batch';

/** In real time, as a lock is held. */
export const RETRY_MS = 50;
const MAX_HELD_UP = 5000;

export interface Waiting {
  command: Command;
  heldSince?: number;
  resolve(outcome: Outcome): void;
  reject(error: unknown): void;
}

const hasCaller = (command: Command): boolean =>
  isFromPlayer(command) || (command.kind === 'steer' && !command.lease);

/** Commands that need a market or a wallet which another transaction has kept for long. They wait here, with no connection. */
export class HeldUp {
  /** Markets in which every command waits, until the next try. */
  readonly marketIds = new Set<number>();
  isDue = false;
  private entries: Waiting[] = [];
  private timer: NodeJS.Timeout | null = null;

  constructor(private readonly onDue: () => void) {}

  get isEmpty(): boolean {
    return this.entries.length === 0;
  }

  /** True if there is no use in trying it yet. A steer is always tried, since some of its markets may be free. */
  stops(command: Command): boolean {
    return (
      command.kind !== 'steer' &&
      this.marketIds.size > 0 &&
      marketIdsOf(command).some((id) => this.marketIds.has(id))
    );
  }

  add(entry: Waiting): void {
    entry.heldSince ??= performance.now();
    const isFull = isStake(entry.command) && this.entries.length >= MAX_HELD_UP;
    if (!hasCaller(entry.command)) entry.resolve('held_up');
    if (isFull || performance.now() - entry.heldSince > LOCK_PATIENCE_MS)
      return entry.reject(new AppError('TRY_AGAIN'));
    this.entries.push(entry);
    this.timer ??= setTimeout(() => {
      this.isDue = true;
      this.onDue();
    }, RETRY_MS);
  }

  /** All of them, in order, if it is time for another try. */
  takeDue(): Waiting[] {
    if (!this.isDue) return [];
    const { entries } = this;
    [this.entries, this.timer, this.isDue] = [[], null, false];
    this.marketIds.clear();
    return entries;
  }
}
