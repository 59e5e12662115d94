import { type BrandDefinition, FEATURE_IDS } from '@pavilion/contract';
import type { BrandField, Draft } from '@pavilion/contract/studio';
import { type ApiCall, type ApiHandlers, failure, testBrand } from '@pavilion/testing-web';
import { isSame } from '../src/kit';

export interface StudioScenario {
  /** What differs from the test brand, which is `north` here and has every feature. */
  brand?: Partial<BrandDefinition>;
  /** What differs from a studio brand that was never published. */
  draft?: Partial<Draft>;
  api?: ApiHandlers;
}

export const draftOf = ({ brand, draft }: StudioScenario = {}): Draft => ({
  id: 'north',
  origin: 'studio',
  revision: 1,
  definition: { ...testBrand, id: 'north', name: 'North', features: [...FEATURE_IDS], ...brand },
  published: null,
  version: 0,
  changedFields: [],
  lockedFields: {},
  drawnFields: [],
  checklist: [],
  previewPath: 'about:blank',
  ...draft,
});

type Values = Partial<Record<BrandField, unknown>>;

/** The draft's two routes on a mocked API. `change` is a save, as a colleague makes it. */
export function mockDraft(scenario: StudioScenario = {}) {
  const first = draftOf(scenario);
  let draft = first;

  function change(changes: Values): Draft {
    const values = Object.entries(changes).map(([field, value]) => [
      field,
      value ?? first.definition[field as BrandField],
    ]);
    draft = {
      ...draft,
      revision: draft.revision + 1,
      definition: { ...draft.definition, ...Object.fromEntries(values) },
      changedFields: [...new Set([...draft.changedFields, ...(Object.keys(changes) as BrandField[])])],
    };
    return draft;
  }

  function save({ body }: ApiCall): Draft | Response {
    const { changes, seen = {} } = body as { changes: Values; seen?: Values };
    const isBehind = Object.entries(seen).some(
      ([field, value]) => !isSame(value, draft.definition[field as BrandField] ?? null),
    );
    return isBehind
      ? failure('CHANGED_MEANWHILE', { current: JSON.stringify(draft.definition) })
      : change(changes);
  }

  const handlers: ApiHandlers = {
    'GET /admin/brands/north/draft': () => draft,
    'POST /admin/brands/north/draft': save,
    ...scenario.api,
  };
  return { handlers, change, save, saved: (): BrandDefinition => draft.definition };
}
