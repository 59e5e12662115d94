import type { BetKind, HistoryFilter, HistoryItem } from '@pavilion/contract/bet-history';
import type { Db, Page } from '@pavilion/database';
import type { Expression } from 'kysely';

/** A subquery of the sport of a match. */
export type SportOfMatch = (gameId: Expression<number>) => Expression<number>;

/** One player's bets. It names no kind that the product lacks. */
export type OwnBets = HistoryFilter & { readonly playerId: number };

/** A subquery with the columns at, place, markets, staked, result and commission. `place` orders those of one moment. */
export type BetResults = Expression<unknown>;

/** What a product gives to the player's one list of bets. */
export interface BetSource {
  readonly kinds: readonly BetKind[];
  /** Newest first, from the bet before the id `cursor`. Ids rise in the order of placing. */
  page(db: Db, own: OwnBets, page: { cursor?: string; limit: number }): Promise<Page<HistoryItem>>;
  /** A row for each result. */
  results(own: OwnBets): BetResults;
  /** The same results, where a row may stand for several of one UTC day. */
  roughResults(own: OwnBets): BetResults;
}
