import type { Outcome } from '@pavilion/api-client';
import type { AppThunk } from '@pavilion/session';
import { isLocked, type Placing } from './placing';

/** What a product keeps of an entry. It must survive being written as JSON. */
export interface Draft {
  /** As typed. */
  readonly stake: string;
}

export interface Placed<Receipt> {
  readonly receipt: Receipt;
  readonly startedAt: number;
  readonly delayMs: number;
}

/** The one request that places an entry's bet. */
export interface BetRequest<Receipt> {
  readonly path: string;
  readonly delayMs: number;
  send(options: {
    subject: string;
    onStep(step: 'sending' | 'slow'): void;
  }): AppThunk<Promise<Outcome<Receipt> | null>>;
}

/** A `single` is a selection that stands alone. A `leg` may be staked too, and is part of each of its product's `multiple`s. */
type Role = 'single' | 'leg' | 'multiple';

export interface EntryName {
  readonly product: string;
  /** Unique on the whole slip. */
  readonly id: string;
  readonly role: Role;
}

interface EntryState<Receipt> extends EntryName {
  readonly placing: Placing<Placed<Receipt>>;
  readonly pickedAt: number;
  /** Picked with one-click on, and not yet sent or held back. */
  readonly isInstant: boolean;
  /** What was last sent. Asking again repeats it, whatever the prices have done since. */
  readonly request?: BetRequest<Receipt>;
  /** A leg that no bet needs any more. A multiple that is staked later leaves it out. */
  readonly isUsed?: boolean;
}

export type SlipEntry<Own extends Draft = Draft, Receipt = unknown> = Own & EntryState<Receipt>;

type Entries = readonly SlipEntry[];

/** A selection that is taken off the slip and picked again is another bet, which the first one's answer must not reach. */
export const pickOf = ({ id, pickedAt }: SlipEntry): string => `${id}@${pickedAt}`;

export const isUnplaced = ({ placing, isUsed }: SlipEntry): boolean => placing.step !== 'done' && !isUsed;

export const isEditable = (entry: SlipEntry): boolean => isUnplaced(entry) && !isLocked(entry.placing);

export const isSelection = ({ role }: SlipEntry): boolean => role !== 'multiple';

export const multiplesOver = ({ product, role }: EntryName, entries: Entries): SlipEntry[] =>
  role === 'leg' ? entries.filter((each) => each.product === product && !isSelection(each)) : [];

/** Something is still to be placed on it. A leg whose single is placed stays for a multiple that is not. */
export const isWaiting = (entry: SlipEntry, entries: Entries): boolean =>
  isUnplaced(entry) || (!entry.isUsed && multiplesOver(entry, entries).some(isUnplaced));

/** It is in a bet that may have been placed. */
export const isFrozen = (entry: SlipEntry, entries: Entries): boolean =>
  [entry, ...multiplesOver(entry, entries)].some(({ placing }) => isLocked(placing));

/** Marks the legs that have served their purpose. */
export function withLegsUsed(entries: Entries): SlipEntry[] {
  const staked = entries.filter((entry) => isSelection(entry) || entry.stake !== '');
  return staked.map((entry) => {
    const multiples = multiplesOver(entry, staked);
    const isInABet = entry.placing.step === 'done' || (entry.stake === '' && multiples.length > 0);
    const isUsed = entry.role === 'leg' && isInABet && !multiples.some(isUnplaced);
    return isUsed ? { ...entry, isUsed } : entry;
  });
}
