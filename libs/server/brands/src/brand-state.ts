import type { BrandDefinition } from '@pavilion/contract';
import type { AppDetails, BrandSettings } from '@pavilion/contract/site';
import { sha256 } from '@pavilion/vault';
import { sampleBanners } from './sample-banners';
import type { BrandRow } from './tables';

/** A brand as it stands: its definition, under what staff have changed. */
export interface BrandState {
  version: number;
  definition: BrandDefinition;
  settings: BrandSettings;
  appDetails: AppDetails;
}

export function stateOf(built: BrandDefinition, row: BrandRow): BrandState {
  const otpRequired = row.otp_required ?? built.registration.otpRequired;
  const emailRequired = row.email_required ?? built.registration.emailRequired;
  return {
    version: row.version,
    definition: { ...built, registration: { ...built.registration, otpRequired, emailRequired } },
    settings: {
      id: built.id,
      name: built.name,
      status: row.status,
      overrides: {
        title: row.title,
        logoUrl: row.logo_url,
        otpRequired: row.otp_required,
        emailRequired: row.email_required,
      },
      languages: built.languages,
      defaults: built.registration,
      banners: row.banners ?? sampleBanners(built),
      bannersRevision: sha256(JSON.stringify(row.banners)),
      hasOwnBanners: row.banners !== null,
      announcements: row.announcements,
    },
    appDetails: {
      BRAND_STATUS: row.status,
      SEO_TITLE: row.title ?? built.name,
      OTP: otpRequired ? 0 : 1,
      IS_EMAIL: emailRequired,
      LOGO_URL: row.logo_url ?? '',
    },
  };
}
