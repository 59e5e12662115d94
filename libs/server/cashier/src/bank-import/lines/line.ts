import type { Row } from '../files/rows';
import type { Side } from './words';

/** One thing in the file that says which way a line's money went. */
export interface Evidence {
  readonly side: Side;
  /** `usage` is a figure without a minus in a file that uses minuses, and `staff` their word for the whole layout. */
  readonly source:
    'column' | 'figure' | 'usage' | 'direction' | 'narration' | 'balance' | 'address' | 'staff';
  /** A clause, such as `"Dr/Cr" says "dr"`. */
  readonly says: string;
  /** What staff should check, if it is all that there is. */
  readonly caution?: string;
}

export interface BankLine {
  readonly row: Row;
  /** As written. */
  readonly date: string;
  /** Its text columns, and the wrapped rest of them from the rows below. */
  texts: string[];
  /** Whatever in those could be a deposit's reference. */
  references: string[];
  /** Why it is no payment: a title, a total, a note. */
  note?: string;
  /** The line whose narration it continues. */
  continues?: BankLine;
  /** Without its sign, on the scale of an ExactSum. Null if it has none that can be read. */
  amount: bigint | null;
  /** A column of signed amounts gives it a minus. */
  isNegative: boolean;
  fee: bigint;
  balance: bigint | null;
  evidence: Evidence[];
  /** Why its cells cannot be relied on. */
  problem?: string;
  /** Why it is known not to have gone through. */
  failure?: string;
  /** Why it is not known to have gone through. */
  doubt?: string;
  /** What its figure and headings name, or else the titles above it. */
  currencies: string[];
}

export const saying = (heading: string, column: number, value: string): string =>
  `${heading ? `"${heading.slice(0, 60)}"` : `column ${column + 1}`} says "${value.slice(0, 60)}"`;

export const asSentence = (clause: string): string => `${clause.charAt(0).toUpperCase()}${clause.slice(1)}.`;
