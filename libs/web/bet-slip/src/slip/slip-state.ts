import { IDLE, isLocked, type Placing } from './placing';
import {
  type BetRequest,
  type Draft,
  type EntryName,
  isEditable,
  isFrozen,
  isSelection,
  isUnplaced,
  isWaiting,
  multiplesOver,
  pickOf,
  type Placed,
  type SlipEntry,
  withLegsUsed,
} from './slip-entry';

/** A press this soon after a one-click bet, or after the sheet has gone, may be the rest of a double tap. */
const DOUBLE_TAP_MS = 500;

/** The one multiple that means the same for any number of legs, and so keeps its stake when they change. */
export const ACCUMULATOR = 'accumulator';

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
  /** By product: a choice that holds for all of its bets. */
  readonly settings: Readonly<Record<string, string>>;
}

interface Pick extends EntryName {
  type: 'picked';
  /** The product's draft. A stake that was typed before is kept. */
  draft: object;
  at: number;
  /** The most selections that the product may have on the slip. */
  max: number;
  mayBeInstant?: boolean;
}

export type SlipEvent =
  | Pick
  | { type: 'edited'; id: string; change: object }
  /** Unlike an edit, it leaves a refusal in view, and reaches a placed leg that a multiple still needs. */
  | { type: 'repriced'; id: string; change: object }
  | { type: 'multipleStaked'; product: string; id: string; stake: string; at: number }
  | { type: 'removed' | 'heldBack'; id: string }
  | { type: 'opened' | 'putAside' | 'closed' | 'cleared' | 'reused' }
  | { type: 'progressed'; pick: string; placing: Placing<Placed<unknown>>; request?: BetRequest<unknown> }
  | { type: 'restored'; entries: readonly (EntryName & Draft)[]; at: number }
  | { type: 'sheetLeft'; at: number }
  | { type: 'oneClickSet'; stake: number | null }
  | { type: 'settingChosen'; product: string; value: string };

export const EMPTY_SLIP: SlipState = {
  entries: [],
  isOpen: false,
  latest: null,
  oneClickStake: null,
  waryUntil: 0,
  settings: {},
};

const fresh = <Given extends EntryName & Draft>(given: Given, at: number): SlipEntry => ({
  ...given,
  placing: IDLE,
  pickedAt: at,
  isInstant: false,
});

/** A system's lines, and so its cost, change with its legs. Its stake must be typed again. */
function afterChangeOf(changed: EntryName, entries: readonly SlipEntry[]): SlipEntry[] {
  const multiples = multiplesOver(changed, entries).filter(isUnplaced);
  const legs = entries.filter(
    ({ product, role, isUsed }) => product === changed.product && role === 'leg' && !isUsed,
  );
  return entries.filter((each) => !multiples.includes(each) || (each.id === ACCUMULATOR && legs.length > 1));
}

function withPick(slip: SlipState, pick: Pick): SlipState {
  const { product, id, role, draft, at, max, mayBeInstant = false } = pick;
  const isOneClick = mayBeInstant && slip.oneClickStake !== null;
  const isInstant = isOneClick && at >= slip.waryUntil;
  const before = slip.entries.find((entry) => entry.id === id);
  if (before && isOneClick && at - before.pickedAt < DOUBLE_TAP_MS) return slip;
  const isBarred = [before ?? [], multiplesOver(pick, slip.entries)]
    .flat()
    .some(({ placing }) => isLocked(placing));
  if (isBarred) return { ...slip, isOpen: true };

  const kept = slip.entries.filter((entry) => isWaiting(entry, slip.entries));
  // Chasing a moving price keeps the stake.
  const same = kept.find((entry) => entry.id === id);
  const own = kept.filter((entry) => entry.product === product && isSelection(entry));
  if (!same && own.length >= max) return { ...slip, isOpen: true };
  const stake = isOneClick ? String(slip.oneClickStake) : (same?.stake ?? '');
  const entry = { ...fresh({ ...same, ...draft, product, id, role, stake }, at), isInstant };
  const entries = same
    ? kept.map((each) => (each === same ? entry : each))
    : afterChangeOf(pick, [entry, ...kept]);
  if (isInstant) return { ...slip, entries, latest: null, waryUntil: at + DOUBLE_TAP_MS };
  // A leg is one of several to come, so the player stays among the prices.
  return role === 'leg' ? { ...slip, entries } : { ...slip, entries, isOpen: true, latest: { id } };
}

/** A single stays until its request has been answered or called slow, and a leg for as long as it is frozen. */
function without(slip: SlipState, isGone: (entry: SlipEntry) => boolean): SlipState {
  const mustStay = (entry: SlipEntry): boolean =>
    entry.role === 'single' ? entry.placing.step === 'sending' : isFrozen(entry, slip.entries);
  const gone = slip.entries.filter((entry) => isGone(entry) && !mustStay(entry));
  const left = slip.entries.filter((entry) => !gone.includes(entry));
  const entries = gone.reduce((rest, entry) => afterChangeOf(entry, rest), left);
  return { ...slip, entries, isOpen: slip.isOpen && entries.length > 0 };
}

export function slipReducer(slip: SlipState, event: SlipEvent): SlipState {
  const { entries } = slip;
  const isNew = ({ id }: { id: string }): boolean => !entries.some((each) => each.id === id);
  function changed(isIt: (entry: SlipEntry) => boolean, change: Partial<SlipEntry>): SlipState {
    if (!entries.some(isIt)) return slip;
    return { ...slip, entries: entries.map((each) => (isIt(each) ? { ...each, ...change } : each)) };
  }

  switch (event.type) {
    case 'picked':
      return withPick(slip, event);
    case 'restored':
      return {
        ...slip,
        entries: [...entries, ...event.entries.filter(isNew).map((each) => fresh(each, event.at))],
      };
    case 'edited':
      return changed((each) => each.id === event.id && isEditable(each), { ...event.change, placing: IDLE });
    case 'repriced':
      return changed((each) => each.id === event.id && !isFrozen(each, entries), event.change);
    case 'multipleStaked': {
      const { product, id, stake, at } = event;
      if (!isNew(event)) return slipReducer(slip, { type: 'edited', id, change: { stake } });
      return { ...slip, entries: [...entries, fresh({ product, id, role: 'multiple', stake }, at)] };
    }
    case 'heldBack':
      return { ...changed(({ id }) => id === event.id, { isInstant: false }), isOpen: true };
    case 'removed':
      return without(slip, ({ id }) => id === event.id);
    case 'cleared':
      return without(slip, () => true);
    case 'reused': {
      const legs = entries.filter(({ role }) => role !== 'single');
      return { ...slip, entries: legs.map((each) => fresh({ ...each, isUsed: false }, each.pickedAt + 1)) };
    }
    case 'opened':
    case 'putAside':
      return { ...slip, isOpen: event.type === 'opened' };
    case 'closed': {
      // One single is a bet thought better of. Several are work that a stray swipe must not lose.
      const isAlone = entries.length === 1 && entries[0]?.role === 'single';
      return { ...without(slip, (entry) => isAlone || !isWaiting(entry, entries)), isOpen: false };
    }
    case 'progressed': {
      const { pick, placing, request } = event;
      const next = changed((each) => pickOf(each) === pick, { isInstant: false, placing, request });
      return next === slip ? slip : { ...next, entries: withLegsUsed(next.entries) };
    }
    case 'sheetLeft':
      return { ...slip, waryUntil: event.at + DOUBLE_TAP_MS };
    case 'oneClickSet':
      return { ...slip, oneClickStake: event.stake };
    case 'settingChosen':
      return { ...slip, settings: { ...slip.settings, [event.product]: event.value } };
  }
}
