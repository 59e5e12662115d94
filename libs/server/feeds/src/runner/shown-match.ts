import type { MatchBoard } from '@pavilion/ports';
import type { Lease } from '@pavilion/scheduling';
import type { FeedMatch, FeedSource, Frame } from '../port';

/** Remembers what the board has been told of one match, so that it is told only of changes. */
export class ShownMatch {
  gameId?: number;
  /** The position on the board; unknown after a failure or a stall. */
  position?: number;
  private listing = '';
  private logged = 0;
  private readonly states = new Map<string, string>();
  private readonly results = new Set<string>();

  constructor(
    readonly match: FeedMatch,
    readonly source: FeedSource,
  ) {}

  /** The board may no longer be as it was left, so the next frame is sent whole. */
  forget(): void {
    this.position = undefined;
    this.logged = 0;
    this.states.clear();
    this.results.clear();
  }

  async show(board: MatchBoard, lease: Lease, frame: Frame): Promise<void> {
    const { inPlay, score, markets, results, isOver } = frame;
    const log = frame.log && { from: this.logged, entries: frame.log.slice(this.logged) };
    const listing = JSON.stringify(this.match.listing);
    if (this.gameId === undefined || listing !== this.listing) {
      this.gameId = await board.list(lease, {
        ...this.match.listing,
        markets: markets.map((each) => each.listing),
      });
      this.listing = listing;
    }
    if (isOver) return board.finish(lease, this.gameId, results, score, log);

    // Going in play withdraws the house's orders, even where the prices stay the same.
    const states = markets.map((market) => ({ ...market, text: JSON.stringify([inPlay, market.state]) }));
    const changed = states.filter(({ listing: { key }, text }) => this.states.get(key) !== text);
    const newResults = results.filter((result) => !this.results.has(JSON.stringify(result)));
    await board.update(lease, this.gameId, {
      inPlay,
      score,
      log,
      newMarkets: changed.map((each) => each.listing).filter(({ key }) => !this.states.has(key)),
      markets: changed.map(({ listing: { key }, state }) => ({ key, ...state })),
      results: newResults,
    });
    for (const market of changed) this.states.set(market.listing.key, market.text);
    for (const result of newResults) this.results.add(JSON.stringify(result));
    this.logged = frame.log?.length ?? 0;
    this.position = frame.position;
  }
}
