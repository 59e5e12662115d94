import { type BrandDefinition, PREVIEW_BRAND_ID } from '@pavilion/contract';
import type { ChecklistItem } from '@pavilion/contract/studio';
import type { BrandDirectory, Platform } from '@pavilion/ports';
import type { BrandState } from './brand-state';
import type { BrandStore } from './brand-store';
import { RULE_FIELDS } from './definition-of';
import { ANY_PREVIEW, isAnyPreviewInUse } from './preview';

export type ChecklistOf = (brand: BrandDefinition) => ChecklistItem[];

interface DirectoryOptions {
  store: BrandStore;
  /** The brand apps that BRANDS leaves in. */
  servedAppIds: readonly string[];
  checklistOf: ChecklistOf;
  platform: Platform;
}

export interface LiveDirectory extends BrandDirectory {
  isServed(brandId: string): boolean;
  /** What is wrong with the stored brands, one line each. */
  warnings(): readonly string[];
}

interface View {
  states: readonly BrandState[];
  all: BrandDefinition[];
  served: BrandDefinition[];
  byHostname: Map<string, BrandDefinition>;
  warnings: string[];
}

/** Why a published studio brand is closed on this node. A brand app that is short of these stops the start. */
function faultsOf({ definition, unreadable }: BrandState, checklistOf: ChecklistOf): string[] {
  return [
    ...RULE_FIELDS.filter((field) => unreadable.includes(field)).map(
      (field) => `Its ${field} cannot be read: set it in the studio, and publish.`,
    ),
    ...checklistOf(definition).flatMap(({ isMet, text }) => (isMet ? [] : text)),
  ];
}

function viewOf({ store, servedAppIds, checklistOf }: DirectoryOptions): View {
  const states = store.all();
  const published = states.filter(({ isPublished }) => isPublished);
  const warnings: string[] = [];
  const served = published.filter((state) => {
    const { id } = state.row;
    const faults = state.built ? [] : faultsOf(state, checklistOf);
    if (faults.length > 0) warnings.push(`The brand "${id}" is not served. ${faults.join(' ')}`);
    else if (state.unreadable.length > 0)
      warnings.push(`The brand "${id}" is served without its stored ${state.unreadable.join(', ')}.`);
    return state.built ? servedAppIds.includes(id) : faults.length === 0;
  });

  const byHostname = new Map(served.map(({ definition }) => [`${definition.id}.localhost`, definition]));
  // The studio refuses a brand app's domain, so where both have one, the studio's brand had it first.
  const owners = new Map<string, string>();
  for (const state of [...published.filter(({ built }) => !built), ...served.filter(({ built }) => built)]) {
    const { definition } = state;
    for (const domain of definition.domains) {
      const owner = owners.get(domain) ?? byHostname.get(domain)?.id ?? definition.id;
      owners.set(domain, owner);
      if (owner !== definition.id)
        warnings.push(`The brand "${definition.id}" is not served at ${domain}, which is "${owner}"'s.`);
      else if (served.includes(state)) byHostname.set(domain, definition);
    }
  }
  const definitionsOf = (some: BrandState[]): BrandDefinition[] => some.map(({ definition }) => definition);
  return { states, all: definitionsOf(published), served: definitionsOf(served), byHostname, warnings };
}

/** Follows the store, so a brand that any node publishes is here within a refresh. */
export function createDirectory(options: DirectoryOptions): LiveDirectory {
  const { store, platform } = options;
  const { log, clock } = platform;
  let latest: View | undefined;

  function view(): View {
    if (latest?.states === store.all()) return latest;
    const known = latest?.warnings ?? [];
    latest = viewOf(options);
    for (const warning of latest.warnings) if (!known.includes(warning)) log.warn(warning);
    return latest;
  }

  return {
    all: () => view().all,
    served: () => view().served,
    get: (brandId) => (brandId === PREVIEW_BRAND_ID ? ANY_PREVIEW : store.get(brandId)?.definition),
    inPlay: () => (isAnyPreviewInUse(store, clock.now()) ? [...view().all, ANY_PREVIEW] : view().all),
    onPublish: (listener) => store.onPublish(listener),
    commissionSince(brandId, placedAt) {
      const state = store.get(brandId);
      // A brand that is no longer built has no rate, and its players are still paid.
      if (!state) return brandId === PREVIEW_BRAND_ID ? ANY_PREVIEW.commissionBps : 0;
      const earlier = state.row.past_commissions.filter(({ until }) => until >= placedAt.getTime());
      return Math.min(state.definition.commissionBps, ...earlier.map(({ bps }) => bps));
    },
    byHostname: (hostname) => view().byHostname.get(hostname),
    statusOf(brandId) {
      if (brandId === PREVIEW_BRAND_ID) return 'live';
      const state = store.get(brandId);
      return state?.isPublished ? state.row.status : 'suspended';
    },
    timeZoneOf: (brandId) => store.get(brandId)?.settings.timeZone ?? 'UTC',
    isServed: (brandId) => view().served.some(({ id }) => id === brandId),
    warnings: () => view().warnings,
  };
}
