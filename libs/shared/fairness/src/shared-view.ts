import type { WireChips } from './chips';

/** What the server tells a player of their bet on a shared round. */
export interface SharedView<Result = unknown> {
  /** The shared round's number. */
  number: number;
  /** Masked, as others see it. */
  player: string;
  /** Others see only the bets in their own currency and money mode. */
  pool: string;
  /** Set when the bet is settled by the round's end. */
  result?: Result;
}

export interface TableView<Result = unknown> extends SharedView<Result> {
  chips: WireChips;
}
