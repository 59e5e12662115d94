import { isDeepStrictEqual } from 'node:util';
import { type BrandDefinition, defaultLanguageOf, focusOf } from '@pavilion/contract';
import type { BrandField } from '@pavilion/contract/studio';
import { brandField } from '@pavilion/contract/studio/schemas';
import { requireUnchanged, type Transaction } from '@pavilion/database';
import { type BrandState, stateOf } from '../brand-state';
import type { Fields } from '../stored-fields';
import { jsonReader } from '../words/json-reader';
import { checkFiles } from './check-files';
import { checkClaims } from './claims';
import { checkConflicts, takesPhonesFrom } from './conflicts';
import { type Author, inTurn, invalid, type Studio } from './context';
import { differences, lockedFieldsOf } from './draft-view';
import { DRAWABLE_FIELDS, drawnFieldsOf, redraw } from './drawn';
import { checkNewPages, ownLegalPagesOf } from './legal-pages';
import { readField } from './read-field';
import { startingPoint } from './starting-points';

export type Changes = Partial<Record<BrandField, unknown>>;

/** What the drawings are made from. */
const SUBJECT: readonly BrandField[] = ['name', 'theme', 'focus', 'features'];

/** What null means on a studio brand. Pictures are drawn afterwards. */
function defaultOf({ platform }: Studio, { draft, definition }: BrandState, field: BrandField): unknown {
  const start = startingPoint(focusOf(draft), defaultLanguageOf(draft), platform.clock.date());
  const defaults: Changes = {
    ...start,
    name: definition.name,
    theme: { accent: draft.theme.accent, ...start.theme },
    focus: null,
    defaultLanguage: null,
    defaultPhoneCountry: null,
  };
  return defaults[field] ?? null;
}

function requireSeen({ draft }: BrandState, seen: Changes = {}): void {
  // A colleague's new colour redraws the pictures, which is no change of theirs to those fields.
  const redrawn: string[] = drawnFieldsOf(draft).filter((field) => drawnFieldsOf(seen).includes(field));
  const compared = Object.entries(seen).filter(([field]) => !redrawn.includes(field));
  const now = Object.fromEntries(compared.map(([field]) => [field, draft[field as BrandField] ?? null]));
  requireUnchanged<Changes>(Object.fromEntries(compared), now);
}

/** The draft with these changes in it: each one read and checked, and the drawings made to match. It writes only files. */
export async function withCheckedChanges(
  studio: Studio,
  tx: Transaction,
  state: BrandState,
  changes: Changes,
  author: Author,
): Promise<BrandState> {
  const { row, built, draft: before } = state;
  const fields: Fields = { ...row.draft };
  const stateWith = (more: Fields): BrandState =>
    stateOf(built, { ...row, draft: { ...Object.assign(fields, more) } });
  const given = brandField.options.filter((field) => changes[field] !== undefined);
  for (const field of given) {
    if (changes[field] !== null) fields[field] = readField(field, changes[field]);
    else fields[field] = built ? null : defaultOf(studio, state, field);
  }

  let { draft } = stateWith({});
  // The starting point chose it, so it gives way to the operator's list.
  if (
    !built &&
    !given.includes('defaultPhoneCountry') &&
    !takesPhonesFrom(draft, draft.defaultPhoneCountry ?? '')
  )
    ({ draft } = stateWith({ defaultPhoneCountry: null }));
  const changed = differences(before, draft);
  const locks = lockedFieldsOf(state, author);
  for (const field of changed) if (locks[field]) throw invalid(field, locks[field]);
  checkConflicts(draft, changed);
  await checkClaims(studio, tx, draft, state.isPublished || row.draft.name ? before : undefined);
  const named = changed.filter((field) => changes[field] !== null).map((field) => [field, draft[field]]);
  await checkFiles(tx, row.id, Object.fromEntries(named) as Fields, built);

  const reset = built ? [] : DRAWABLE_FIELDS.filter((field) => changes[field] === null);
  const isRedrawn = changed.some((field) => [...SUBJECT, ...DRAWABLE_FIELDS].includes(field));
  if (reset.length > 0 || isRedrawn)
    stateWith(await redraw(studio, tx, draft, [...reset, ...drawnFieldsOf(draft)]));
  if (changed.includes('pages')) {
    const readJson = jsonReader(studio, tx.db, row.id);
    await checkNewPages(draft, before, readJson);
    // A brand app that returns to its own pages returns to what its builds find of them.
    const isAsBuilt = built && changes.pages === null;
    stateWith({ ownLegalPages: isAsBuilt ? null : await ownLegalPagesOf(draft, built, readJson) });
  }
  return stateWith({});
}

/** Leaves out what the published brand has already, so that a brand app's later builds still show through. */
export function onlyChanges({ row, isPublished, definition, draft, unreadable }: BrandState): Fields {
  const isKept = ([name, value]: [string, unknown]): boolean => {
    const field = name as keyof Fields;
    if (value === null) return row.published?.[field] !== undefined;
    return !isPublished || unreadable.includes(field) || !isDeepStrictEqual(draft[field], definition[field]);
  };
  return Object.fromEntries(Object.entries(row.draft).filter(isKept));
}

export async function writeDraft(
  { store }: Studio,
  tx: Transaction,
  before: Partial<BrandDefinition>,
  next: BrandState,
  author: Author,
): Promise<BrandState> {
  const { row, built } = next;
  const authors = differences(before, next.draft).map((field) => [field, author.username] as const);
  const written = await store.write(tx, row.id, {
    draft: JSON.stringify(onlyChanges(next)),
    draft_authors: JSON.stringify({ ...row.draft_authors, ...Object.fromEntries(authors) }),
    draft_revision: row.draft_revision + 1,
  });
  return stateOf(built, written);
}

export const saveDraft = (
  studio: Studio,
  brandId: string,
  { changes, seen }: { changes: Changes; seen?: Changes },
  author: Author,
): Promise<BrandState> =>
  inTurn(studio, async (tx) => {
    const state = await studio.store.lock(tx, brandId);
    const next = await withCheckedChanges(studio, tx, state, changes, author);
    // A repeat after a lost reply finds its own change, and is no clash.
    const isSame = differences(state.draft, next.draft).length === 0;
    if (isSame && isDeepStrictEqual(onlyChanges(next), state.row.draft)) return state;
    requireSeen(state, seen);
    return writeDraft(studio, tx, state.draft, next, author);
  });
