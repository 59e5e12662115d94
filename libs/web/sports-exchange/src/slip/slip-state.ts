import { IDLE, isLocked, type Placing } from '@pavilion/bet-slip';
import type { BetReceipt } from '@pavilion/contract/betting';
import { type Quote, type Selection, selectionKey } from '../prices/selection';

export const MAX_SLIP_ENTRIES = 10;
/** A press this soon after a one-click bet, or after the sheet has gone, may be the rest of a double tap. */
const DOUBLE_TAP_MS = 500;

export interface Placed {
  readonly receipt: BetReceipt;
  readonly startedAt: number;
  readonly delayMs: number;
}

/** What the player can change of an entry. */
export interface Draft {
  /** As typed. A bet against the house has a quote in place of odds. */
  readonly odds: string;
  readonly quote: Quote | null;
  readonly stake: string;
  /** What is unmatched stays in the book when the match starts. */
  readonly keep: boolean;
}

/** What outlasts a reload. */
export interface KeptEntry extends Draft {
  readonly selection: Selection;
}

export interface SlipEntry extends KeptEntry {
  readonly id: string;
  readonly placing: Placing<Placed>;
  readonly pickedAt: number;
  /** Picked with one-click on, and not yet sent or held back. */
  readonly isInstant: boolean;
}

export interface SlipState {
  /** Newest first. */
  readonly entries: readonly SlipEntry[];
  /** Whether a phone's sheet is up. */
  readonly isOpen: boolean;
  /** The entry that should take the focus. It is a new object at each pick. */
  readonly latest: { readonly id: string } | null;
  /** Null while one-click betting is off. */
  readonly oneClickStake: number | null;
  /** Until then a pressed price only goes on the slip, even with one-click on. */
  readonly waryUntil: number;
}

export type SlipEvent =
  | {
      type: 'picked';
      selection: Selection;
      odds: string;
      quote: Quote | null;
      at: number;
      mayBeInstant?: boolean;
    }
  | { type: 'edited'; id: string; change: Partial<Draft> }
  | { type: 'removed' | 'heldBack'; id: string }
  | { type: 'opened' | 'putAside' | 'closed' | 'cleared' }
  | { type: 'progressed'; pick: string; placing: Placing<Placed> }
  | { type: 'restored'; entry: KeptEntry; at: number }
  | { type: 'sheetLeft'; at: number }
  | { type: 'oneClickSet'; stake: number | null };

export const EMPTY_SLIP: SlipState = {
  entries: [],
  isOpen: false,
  latest: null,
  oneClickStake: null,
  waryUntil: 0,
};

/** A selection that is taken off the slip and picked again is another bet, which the first one's answer must not reach. */
export const pickOf = ({ id, pickedAt }: SlipEntry): string => `${id}@${pickedAt}`;

export const isUnplaced = ({ placing }: SlipEntry): boolean => placing.step !== 'done';

export const isEditable = (entry: SlipEntry): boolean => isUnplaced(entry) && !isLocked(entry.placing);

function withPick(slip: SlipState, event: Extract<SlipEvent, { type: 'picked' }>): SlipState {
  const { selection, odds, quote, at, mayBeInstant = false } = event;
  const id = selectionKey(selection);
  const isOneClick = mayBeInstant && slip.oneClickStake !== null && (odds !== '' || quote !== null);
  const isInstant = isOneClick && at >= slip.waryUntil;
  const shown = isInstant
    ? { ...slip, latest: null, waryUntil: at + DOUBLE_TAP_MS }
    : { ...slip, isOpen: true, latest: { id } };
  const before = slip.entries.find((entry) => entry.id === id);
  if (before && isOneClick && at - before.pickedAt < DOUBLE_TAP_MS) return slip;
  if (before && isLocked(before.placing)) return { ...slip, isOpen: true };

  const kept = slip.entries.filter(isUnplaced);
  // Chasing a moving price keeps the stake.
  const same = kept.find((entry) => entry.id === id);
  if (!same && kept.length >= MAX_SLIP_ENTRIES) return { ...slip, isOpen: true };
  const stake = isOneClick ? String(slip.oneClickStake) : (same?.stake ?? '');
  const keep = same?.keep ?? false;
  const entry = { id, selection, odds, quote, stake, keep, placing: IDLE, pickedAt: at, isInstant };
  return { ...shown, entries: same ? kept.map((each) => (each === same ? entry : each)) : [entry, ...kept] };
}

/** A bet stays until its request has been answered or called slow. */
function without(slip: SlipState, isGone: (entry: SlipEntry) => boolean): SlipState {
  const entries = slip.entries.filter((entry) => entry.placing.step === 'sending' || !isGone(entry));
  return { ...slip, entries, isOpen: slip.isOpen && entries.length > 0 };
}

export function slipReducer(slip: SlipState, event: SlipEvent): SlipState {
  function changed(isIt: (entry: SlipEntry) => boolean, change: Partial<SlipEntry>): SlipState {
    if (!slip.entries.some(isIt)) return slip;
    return { ...slip, entries: slip.entries.map((each) => (isIt(each) ? { ...each, ...change } : each)) };
  }

  switch (event.type) {
    case 'picked':
      return withPick(slip, event);
    case 'restored': {
      const id = selectionKey(event.entry.selection);
      if (slip.entries.length >= MAX_SLIP_ENTRIES || slip.entries.some((each) => each.id === id)) return slip;
      const entry = { ...event.entry, id, placing: IDLE, pickedAt: event.at, isInstant: false };
      return { ...slip, entries: [...slip.entries, entry] };
    }
    case 'edited':
      return changed((each) => each.id === event.id && isEditable(each), { ...event.change, placing: IDLE });
    case 'heldBack':
      return { ...changed(({ id }) => id === event.id, { isInstant: false }), isOpen: true };
    case 'removed':
      return without(slip, ({ id }) => id === event.id);
    case 'cleared':
      return without(slip, () => true);
    case 'opened':
    case 'putAside':
      return { ...slip, isOpen: event.type === 'opened' };
    case 'closed': {
      // One selection is a bet thought better of. Several are work that a stray swipe must not lose.
      const isAlone = slip.entries.length === 1;
      return { ...without(slip, (entry) => isAlone || !isUnplaced(entry)), isOpen: false };
    }
    case 'progressed':
      return changed((each) => pickOf(each) === event.pick, { isInstant: false, placing: event.placing });
    case 'sheetLeft':
      return { ...slip, waryUntil: event.at + DOUBLE_TAP_MS };
    case 'oneClickSet':
      return { ...slip, oneClickStake: event.stake };
  }
}
