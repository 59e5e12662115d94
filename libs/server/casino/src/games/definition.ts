import type { GameCategory } from '@pavilion/contract/casino';
import type { ChainLink, ChipRules } from '@pavilion/fairness';
import type { Ending, Round } from '../rounds/round-row';
import type { GameRules } from './rules';

/** The rules of a game whose rounds all players share. */
export interface SharedRules<Result = unknown> {
  readonly bettingMs: number;
  /** How long a result stays up before the next round opens. */
  readonly pauseMs: number;
  /** How many past results it lists, if not the usual number. */
  readonly listedResults?: number;
  decide(link: ChainLink): Result;
  /** From the close of betting to the settlement. */
  runningMs(result: Result): number;
  settle(bet: Round, result: Result): Ending;
  /** Set where bets are decided while the round runs. Its result and its end are then secret until it is over. */
  readonly inPlay?: {
    /** When the bet ends by itself, if the round lasts that long. It must not depend on the result. */
    dueAfterMs(bet: Round): number;
  };
}

export interface GameFacts {
  /** Words that a search finds it by, besides its names. */
  readonly keywords?: string;
  readonly category: Exclude<GameCategory, 'other'>;
  /** By default `/casino/ID`. */
  readonly path?: string;
  readonly returnPercent: number;
  /** In whole units. The brand's own limits narrow the stakes further. */
  readonly limits: { readonly minStake?: number; readonly maxStake: number; readonly maxPayout: number };
}

/** What the server must know of a game, by its kind of rounds. */
export interface Definitions {
  own: GameFacts & { readonly rules: GameRules };
  flight: GameFacts & { readonly shared: SharedRules };
  table: GameFacts & { readonly shared: SharedRules; readonly chips: ChipRules<unknown> };
}

export const ORIGINAL = {
  category: 'original',
  returnPercent: 99,
  limits: { maxStake: 10_000, maxPayout: 1_000_000 },
} as const;
