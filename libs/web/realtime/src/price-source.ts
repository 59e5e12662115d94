import type { MatchView } from '@pavilion/contract/matches';

/** Keeps the price store filled for the matches that someone is looking at. */
export interface PriceSource {
  /** Adding a match again changes its view. */
  add(gameId: number, view: MatchView): void;
  remove(gameId: number): void;
  close(): void;
}
