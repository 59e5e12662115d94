import { type Lease, LeaseLostError } from '@pavilion/scheduling';
import type { Frame } from '../port';
import type { FeedContext } from './recover';
import { savedMatches, type SavedMatches } from './saved-matches';
import { ShownMatch } from './shown-match';

export const LEASE_MS = 15_000;
export const RETRY_MS = 1_000;
const HEARTBEAT_MS = 4_000;
/** After this long without a heartbeat, the board may be about to suspend our markets. */
const STALL_MS = 12_000;
/** Updates that are made together share a transaction on the board. */
const MATCHES_AT_ONCE = 20;

/** The work of one holder of the lease. Every method throws LeaseLostError once the lease has moved on. */
export class FeedRun {
  private readonly store: SavedMatches;
  private readonly disconnections: (() => void)[];
  private lastHeartbeatAt: number;
  private books = '';

  constructor(
    private readonly context: FeedContext,
    private readonly lease: Lease,
    private readonly running: Set<ShownMatch>,
  ) {
    this.store = savedMatches(context.platform, lease);
    this.lastHeartbeatAt = context.platform.clock.now();
    this.disconnections = context.sources.flatMap((source) => source.connect?.() ?? []);
  }

  end(): void {
    for (const disconnect of this.disconnections) disconnect();
  }

  /** Brings every match up to the present, skipping whatever it has missed. Returns when to do so again. */
  async catchUp(stopping: AbortSignal): Promise<number> {
    const { clock } = this.context.platform;
    await this.keepAlive();
    const now = clock.now();
    this.followBrands();
    this.addNewMatches(now);

    const frames = [...this.running].map((shown) => ({ shown, frame: shown.match.frameAt(now) }));
    const changed = frames.filter(({ shown, frame }) => frame.position !== shown.position);
    // Saved first: a restart must never go back to before a ball that players have seen.
    await this.store.save(
      changed.map(({ shown: { match, source }, frame: { position } }) => ({
        key: match.listing.key,
        source: source.name,
        memo: match.memo,
        position,
      })),
    );
    const known = changed.filter(({ shown }) => shown.gameId !== undefined);
    // One at a time, so that their ids follow the order of the source.
    const turns = changed.filter((entry) => !known.includes(entry)).map((entry) => [entry]);
    while (known.length > 0) turns.unshift(known.splice(-MATCHES_AT_ONCE));
    for (const turn of turns) {
      if (stopping.aborted) break;
      const outcomes = await Promise.allSettled(turn.map(({ shown, frame }) => this.show(shown, frame)));
      for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
      await this.keepAlive();
    }

    const isBehind = [...this.running].some(({ position }) => position === undefined);
    const nextAt = Math.min(this.lastHeartbeatAt + HEARTBEAT_MS, ...frames.map(({ frame }) => frame.nextAt));
    return isBehind ? Math.min(nextAt, now + RETRY_MS) : nextAt;
  }

  /** The house quotes in a book only when a price is sent, so a new currency's books need every price again. */
  private followBrands(): void {
    const exchanges = this.context.brands
      .inPlay()
      .filter(({ features }) => features.includes('sports-exchange'));
    const books = [...new Set(exchanges.map(({ currency, moneyMode }) => currency + moneyMode))]
      .sort()
      .join();
    if (books !== this.books) for (const shown of this.running) shown.forget();
    this.books = books;
  }

  private addNewMatches(now: number): void {
    const unfinished = [...this.running].filter(({ match }) => !match.frameAt(now).isOver);
    for (const source of this.context.sources) {
      const own = unfinished.filter((shown) => shown.source === source).map(({ match }) => match);
      for (const match of source.newMatches(own, now)) this.running.add(new ShownMatch(match, source));
    }
  }

  /** One match's failure holds up no other. It gets no heartbeat, so it soon takes no bets. */
  private async show(shown: ShownMatch, frame: Frame): Promise<void> {
    try {
      await shown.show(this.context.board, this.lease, frame);
      if (!frame.isOver) return;
      await this.store.forget([shown.match.listing.key]);
      this.running.delete(shown);
    } catch (error) {
      shown.forget();
      if (error instanceof LeaseLostError) throw error;
      this.context.platform.log.error({ err: error, gameId: shown.gameId }, 'a match could not be updated');
    }
  }

  private async keepAlive(): Promise<void> {
    const { platform, board } = this.context;
    const now = platform.clock.now();
    if (now - this.lastHeartbeatAt < HEARTBEAT_MS) return;
    if (!(await platform.leases.renew(this.lease, LEASE_MS))) throw new LeaseLostError(this.lease);

    // Only an update reopens a market that was suspended for silence.
    if (platform.clock.now() - this.lastHeartbeatAt > STALL_MS) {
      for (const shown of this.running) shown.forget();
    }
    const gameIds = [...this.running].flatMap(({ gameId, position }) =>
      position === undefined ? [] : (gameId ?? []),
    );
    if (gameIds.length > 0) await board.heartbeat(this.lease, gameIds);
    this.lastHeartbeatAt = now;
  }
}
