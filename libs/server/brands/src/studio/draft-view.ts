import { isDeepStrictEqual } from 'node:util';
import type { BrandDefinition } from '@pavilion/contract';
import { PREVIEW } from '@pavilion/contract/site';
import type { BrandField, Draft, StudioBrand } from '@pavilion/contract/studio';
import { brandField } from '@pavilion/contract/studio/schemas';
import type { BrandState } from '../brand-state';
import { RULE_FIELDS } from '../definition-of';
import type { Author, Studio } from './context';
import { drawnFieldsOf } from './drawn';

const IN_CODE = "This is set in the brand's source code, where a programmer can change it.";
const BOOKS_KEPT =
  "This was fixed when the brand was first published, because players' balances would change meaning.";
const ALL_BRANDS_ONLY = 'Only an admin of all brands can change domains.';

export const differences = (a: Partial<BrandDefinition>, b: Partial<BrandDefinition>): BrandField[] =>
  brandField.options.filter((field) => !isDeepStrictEqual(a[field], b[field]));

function changedFieldsOf({ isPublished, definition, draft, unreadable }: BrandState): BrandField[] {
  const changed = differences(isPublished ? definition : {}, draft);
  return brandField.options.filter((field) => changed.includes(field) || unreadable.includes(field));
}

export function lockedFieldsOf({ built, isPublished }: BrandState, author: Author): Draft['lockedFields'] {
  if (built) return Object.fromEntries(RULE_FIELDS.map((field) => [field, IN_CODE]));
  return {
    ...(author.brandIds && { domains: ALL_BRANDS_ONLY }),
    ...(isPublished && { currency: BOOKS_KEPT, moneyMode: BOOKS_KEPT }),
  };
}

export const summaryOf = (state: BrandState): StudioBrand => ({
  id: state.row.id,
  name: state.draft.name,
  icon: state.draft.icon,
  heroArt: state.draft.heroArt,
  origin: state.built ? 'source' : 'studio',
  isPublished: state.isPublished,
  hasChanges: changedFieldsOf(state).length > 0,
});

export function draftView({ checklistOf }: Studio, state: BrandState, author: Author): Draft {
  const { row, draft } = state;
  return {
    id: row.id,
    origin: state.built ? 'source' : 'studio',
    revision: row.draft_revision,
    definition: draft,
    published: state.isPublished ? state.definition : null,
    version: row.published_version,
    changedFields: changedFieldsOf(state),
    lockedFields: lockedFieldsOf(state, author),
    drawnFields: drawnFieldsOf(draft),
    checklist: checklistOf(draft),
    previewPath: PREVIEW.path + row.preview_token,
  };
}
