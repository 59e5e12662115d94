import type { Runner } from '@pavilion/contract/matches';
import type { Side } from '@pavilion/odds';
import type { MarketInMatch } from '@pavilion/realtime';

export interface Selection extends MarketInMatch {
  /** A fancy market has none: there back is Yes, and lay is No. */
  readonly runner?: Runner;
  readonly side: Side;
}

/** What the house offers: profit per 100 staked, and for a fancy market the line of runs. */
export interface Quote {
  readonly rate: number;
  readonly line?: number;
}

/** A pressed price. An empty cell on the exchange has no odds: the player names their own. */
export interface PricePick extends Selection {
  readonly odds?: number;
  readonly quote?: Quote;
  /** For a hedge, whose stake has been worked out. */
  readonly stake?: number;
}

export type OnPick = (pick: PricePick) => void;

export const selectionKey = ({ market, runner, side }: Omit<Selection, 'match'>): string =>
  `${market.marketId}:${runner?.selectionId ?? 0}:${side}`;

export const matchPath = (gameId: number): string => `/exchange/${encodeURIComponent(gameId)}`;
