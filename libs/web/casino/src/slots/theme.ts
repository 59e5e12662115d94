import type { Slot } from '@pavilion/fairness';
import type { ReactElement } from 'react';

/** What makes one slot look and behave unlike another. */
export interface SlotTheme {
  slot: Slot;
  symbols: Record<string, ReactElement>;
  /** The class of its backdrop. */
  className: string | undefined;
  /** Drawn along the foot of the board. */
  scenery: ReactElement;
  /** Draws each win as a line through its symbols. */
  hasLines?: boolean;
  /** Grows to fill its reel. */
  wild?: string;
  /** Starts free spins, whose wins are multiplied. */
  bonus?: { symbol: string; multiplier: number };
}
