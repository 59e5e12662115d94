import type { CasinoRound } from '@pavilion/contract/casino';
import type { ComponentType, FunctionComponent } from 'react';

/** How to check one past round. */
export interface RoundCheck {
  /** The id of a verifier in the fairness library. */
  verifier: string;
  options?: Record<string, number>;
  /** Whether what the verifier worked out is what the round showed. */
  matches(result: unknown): boolean;
}

/** A game's own code, fetched when it is opened. Its components get the game's limits from `useGame`. */
export interface GameModule<View = never> {
  /** The board and its controls, in a `GameLayout`. */
  Game: ComponentType;
  Rules: ComponentType;
  Paytable: ComponentType;
  /** A settled round's result in a few words, for the history. */
  Summary: FunctionComponent<{ round: CasinoRound<View> }>;
  check(round: CasinoRound<View>): RoundCheck;
}

/** What the lobby knows of one of our own games. */
export interface GameEntry {
  /** As on the server. */
  id: string;
  /** The key of its name among the casino's texts. */
  nameKey: string;
  /** An `<svg viewBox="0 0 120 160">` that fills the tile. The name is laid over its lowest 45 units. */
  Art: ComponentType;
  load(): Promise<GameModule>;
}

/** How the verifier shows one kind of result. */
export interface VerifierView {
  /** The id of a verifier in the fairness library. An option's label is the text `verifierOptions.NAME`. */
  id: string;
  nameKey: string;
  Result: ComponentType<{ result: never; options: Record<string, number> }>;
}
