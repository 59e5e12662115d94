import type { Language } from '@pavilion/contract';
import type { CasinoRound } from '@pavilion/contract/casino';
import type { ComponentType, FunctionComponent } from 'react';

/** How to check one past round with the game's verifier. */
export interface RoundCheck {
  options?: Record<string, number>;
  /** Whether what the verifier worked out is what the round showed. */
  matches(result: unknown): boolean;
}

/** A game's own code, fetched when it is opened. Its components get the game's limits from `useGame`. */
export interface GameModule<View = never> {
  /** They join the casino's texts. A verifier's option is labelled by `verifierOptions.NAME`. */
  texts: Record<Language, object>;
  /** The board and its controls, in a `GameLayout`. */
  Game: ComponentType;
  Rules: ComponentType;
  Paytable: ComponentType;
  /** A settled round's result in a few words, for the history. */
  Summary: FunctionComponent<{ round: CasinoRound<View> }>;
  /** What the game's verifier worked out. */
  Result: FunctionComponent<{ result: never }>;
  check(round: CasinoRound<View>): RoundCheck;
}

export interface ArtProps {
  isVip?: boolean;
}
