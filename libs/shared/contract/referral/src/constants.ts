import { asciiDigits } from '@pavilion/money';

export const REFERRAL_CODE_LENGTH = 8;
export const REFERRAL_SOURCE_MAX = 30;
/** For one code. Visits and sign-ups under any further name count as having none. */
export const MAX_REFERRAL_SOURCES = 50;
export const REFERRAL_CHART_DAYS = [7, 30, 90] as const;
export const MAX_REFERRAL_AMOUNT = 4_000_000;
export const MAX_QUALIFYING_DAYS = 365;

/** `unrewarded`: the friend joined while the brand offered nothing. */
export const REFERRAL_STATUSES = ['waiting', 'qualified', 'expired', 'ineligible', 'unrewarded'] as const;
export type ReferralStatus = (typeof REFERRAL_STATUSES)[number];
export const REFERRAL_REFUSALS = ['same_person', 'repeated_person', 'excluded'] as const;
export type ReferralRefusal = (typeof REFERRAL_REFUSALS)[number];

export const AFFILIATE_STATUSES = ['pending', 'approved', 'declined', 'ended'] as const;
export type AffiliateStatus = (typeof AFFILIATE_STATUSES)[number];
/** `empty`: nothing is due. */
export const AFFILIATE_STATEMENT_STATUSES = ['pending', 'paid', 'declined', 'empty'] as const;
export type AffiliateStatementStatus = (typeof AFFILIATE_STATEMENT_STATUSES)[number];
export const AFFILIATE_TEXT_MAX = { channel: 200, plan: 1000 } as const;

/** A code as it is stored, whatever its case, spaces, hyphens, invisible marks or digits' script. */
export const readReferralCode = (typed: string): string =>
  asciiDigits(typed)
    .normalize('NFKC')
    .replace(/[\s\p{Pd}\p{Cf}]/gu, '')
    .toUpperCase();

/** "My Blog!" and "my-blog" are one source. Empty for a link without one. */
export function readReferralSource(typed: string): string {
  const words = typed
    .normalize('NFKC')
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  return [...(words ?? []).join('-')].slice(0, REFERRAL_SOURCE_MAX).join('').replace(/-$/, '');
}
