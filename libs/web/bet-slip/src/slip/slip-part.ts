import type { Amount } from '@pavilion/money';
import type { ButtonLook } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import type { BetRequest, SlipEntry } from './slip-entry';

/** A bet that waits on the slip, as its product sees it now. */
export interface SlipBet {
  readonly entry: SlipEntry;
  /** Null while it is blocked. */
  readonly request: BetRequest<unknown> | null;
  /** The element that says why it is blocked. */
  readonly messageId: string;
  /** The most that it can lose. */
  readonly risk: Amount;
  /** What it returns if it wins, where that is one figure. */
  readonly returns?: Amount;
  /** What the button says, and how it looks, when this is the only bet. */
  readonly button?: { label: string; variant: ButtonLook['variant'] };
}

/** What one product puts on the slip. */
export interface SlipPart {
  readonly product: string;
  /** In the order in which they are sent. */
  readonly bets: readonly SlipBet[];
  /** What those that are not blocked take of the balance. */
  readonly needed: Amount;
  /** Names the new prices that the player must accept first. Empty while there are none. */
  readonly offered: string;
  readonly acceptLabel: string;
  accept(): void;
  /** Its entries. */
  readonly view: ReactNode;
  /** Shown on a phone's button while the slip holds nothing else. */
  readonly odds?: string;
  /** On the product's own pages: what an empty slip says, what stands under the dock, and what floats over a phone's button. */
  readonly own: { empty: ReactNode; below?: ReactNode; above?: ReactNode };
}

/** The props of a filler of the `slipPart` slot. */
export interface SlipPartProps {
  /** What the products before it leave of the balance. Null for a visitor, and while it is not known. */
  balance: Amount | null;
  children(part: SlipPart): ReactNode;
}
