import type { BrandDefinition } from '@pavilion/contract';
import type { BrandField } from '@pavilion/contract/studio';
import { isSame, merge } from '../../../kit';

/** What was typed in one field of the definition. */
export interface Edit {
  /** Null is the field's default. */
  value: unknown;
  /** The server's value, which the typing began from. */
  seen: unknown;
  /** `saved` keeps the spaces that the server trimmed, since someone may be between two words. */
  state: 'unsaved' | 'saved' | 'refused' | 'held' | 'clashing';
  problem?: { path: string; message: string };
  /** The text of a `held` edit. */
  typed?: string;
}

export type Edits = Partial<Record<BrandField, Edit>>;

type Mandatory = {
  [Field in BrandField]: undefined extends BrandDefinition[Field] ? never : Field;
}[BrandField];

/** Only the server knows the defaults of these, so they keep their value until it has answered. */
const MANDATORY: Record<Mandatory, true> = {
  name: true,
  domains: true,
  logos: true,
  icon: true,
  bannerArt: true,
  homeOrder: true,
  theme: true,
  languages: true,
  currency: true,
  moneyMode: true,
  digitGrouping: true,
  commissionBps: true,
  minStake: true,
  maxStake: true,
  phoneCountries: true,
  registration: true,
  gateways: true,
  protectionProfile: true,
  features: true,
  copyrightYear: true,
};

export const entriesOf = (edits: Edits): [BrandField, Edit][] =>
  Object.entries(edits) as [BrandField, Edit][];

export const fieldsIn = (edits: Edits, ...states: Edit['state'][]): BrandField[] =>
  entriesOf(edits).flatMap(([field, { state }]) => (states.includes(state) ? [field] : []));

export const mapEdits = (edits: Edits, change: (edit: Edit, field: BrandField) => Edit | undefined): Edits =>
  Object.fromEntries(
    entriesOf(edits)
      .map(([field, edit]) => [field, change(edit, field)])
      .filter(([, edit]) => edit),
  );

export const withEdits = (definition: BrandDefinition, edits: Edits): BrandDefinition => ({
  ...definition,
  ...Object.fromEntries(
    entriesOf(edits)
      .filter(([field, { value }]) => value !== null || !(field in MANDATORY))
      .map(([field, { value }]) => [field, value ?? undefined]),
  ),
});

const trimmed = (value: unknown): unknown =>
  JSON.parse(JSON.stringify(value), (_name, part: unknown) =>
    typeof part === 'string' ? part.trim() : part,
  );

/** What is left of an edit once the server has this for it. */
export const savedAs = ({ value }: Edit, stored: unknown): Edit | undefined =>
  !isSame(value, stored) && isSame(trimmed(value), stored)
    ? { value, seen: stored, state: 'saved' }
    : undefined;

/** The edit on top of what a colleague has saved meanwhile. Where both changed the same thing, it waits for a choice. */
export function rebased(edit: Edit, theirs: unknown): Edit | undefined {
  if (isSame(edit.seen, theirs)) return edit;
  if (edit.state === 'saved') return undefined;
  if (edit.state === 'held') return { ...edit, value: theirs, seen: theirs };
  if (isSame(trimmed(edit.value), theirs)) return savedAs(edit, theirs);
  const { values, changes } = merge(edit.seen, edit.value, theirs);
  const isClash = changes.some(({ isOverruled }) => isOverruled);
  return { ...edit, value: values, seen: theirs, state: isClash ? 'clashing' : edit.state };
}

export const problemAt = (edits: Edits, path: string): string | undefined =>
  Object.values(edits).find(({ problem }) => `${problem?.path}.`.startsWith(`${path}.`))?.problem?.message;
