import { isDeepStrictEqual } from 'node:util';
import type { BrandDefinition } from '@pavilion/contract';
import type { AppDetails, BrandSettings } from '@pavilion/contract/site';
import { sha256 } from '@pavilion/vault';
import { isDrawing } from './brand-files';
import { definitionOf, studioBase } from './definition-of';
import { homeTimeZoneOf } from './home-time-zone';
import { sampleBanners } from './sample-banners';
import { type Field, withChanges } from './stored-fields';
import type { BrandRow } from './tables';

/** A brand as it stands: its definition, under what staff have changed. */
export interface BrandState {
  readonly row: BrandRow;
  /** A brand app's definition, as it was built. A studio brand has none. */
  readonly built: BrandDefinition | undefined;
  readonly isPublished: boolean;
  /** What players see, or the draft of a brand that has never been published. */
  readonly definition: BrandDefinition;
  readonly draft: BrandDefinition;
  /** The published fields that this version cannot read. */
  readonly unreadable: readonly Field[];
  readonly settings: BrandSettings;
}

const withOverrides = (brand: BrandDefinition, row: BrandRow): BrandDefinition => ({
  ...brand,
  registration: {
    ...brand.registration,
    otpRequired: row.otp_required ?? brand.registration.otpRequired,
    emailRequired: row.email_required ?? brand.registration.emailRequired,
  },
});

export function stateOf(built: BrandDefinition | undefined, row: BrandRow): BrandState {
  const base = built ?? studioBase(row.id);
  const isPublished = built !== undefined || row.published !== null;
  const drafted = definitionOf(base, withChanges(row.published, row.draft)).definition;
  const { definition, unreadable } = isPublished
    ? definitionOf(base, row.published ?? {})
    : { definition: drafted, unreadable: [] };
  return {
    row,
    built,
    isPublished,
    unreadable,
    definition: withOverrides(definition, row),
    draft: 'registration' in row.draft ? drafted : withOverrides(drafted, row),
    settings: {
      id: row.id,
      name: definition.name,
      status: row.status,
      languages: definition.languages,
      timeZone: row.time_zone ?? homeTimeZoneOf(definition),
      overrides: {
        title: row.title,
        logoUrl: row.logo_url,
        otpRequired: row.otp_required,
        emailRequired: row.email_required,
      },
      defaults: definition.registration,
      banners: row.banners ?? sampleBanners(definition),
      bannersRevision: sha256(JSON.stringify(row.banners)),
      hasOwnBanners: row.banners !== null,
      announcements: row.announcements,
    },
  };
}

/** None for a discarded draft, or a brand app that is no longer built. */
export function stateFrom(row: BrandRow, apps: readonly BrandDefinition[]): BrandState | undefined {
  if (row.origin === 'studio') return stateOf(undefined, row);
  const built = row.origin === 'source' ? apps.find(({ id }) => id === row.id) : undefined;
  return built && stateOf(built, row);
}

/** Somebody chose another logo. One that was only drawn again, in new colours, is no such choice. */
export const hasNewLogo = ({ logos: before }: BrandDefinition, { logos: after }: BrandDefinition): boolean =>
  !isDeepStrictEqual(before, after) && !Object.values(before).concat(Object.values(after)).every(isDrawing);

/** For the published definition, or for the draft as it would be once published. */
export const appDetailsOf = ({ row, definition }: BrandState, shown: BrandDefinition): AppDetails => ({
  BRAND_STATUS: row.status,
  SEO_TITLE: row.title ?? shown.name,
  OTP: shown.registration.otpRequired ? 0 : 1,
  IS_EMAIL: shown.registration.emailRequired,
  LOGO_URL: hasNewLogo(definition, shown) ? '' : (row.logo_url ?? ''),
  ...(row.published_version > 0 && { BRAND_VERSION: row.published_version }),
});
