export const KYC_PATH = '/kyc';
export const MIN_AGE_YEARS = 18;
const MAX_AGE_YEARS = 120;
/** A request that nobody has decided by then expires. */
export const KYC_PENDING_DAYS = 30;
export const KYC_NOTE_MAX = 300;

export const KYC_STATUSES = ['pending', 'approved', 'declined', 'expired'] as const;
export type KycStatus = (typeof KYC_STATUSES)[number];

export const KYC_DECLINE_REASONS = [
  'identity_unreadable',
  'identity_not_accepted',
  'details_differ',
  'address_unreadable',
  'address_not_accepted',
  'underage',
  'other',
] as const;
export type KycDeclineReason = (typeof KYC_DECLINE_REASONS)[number];

/** Why a request expired. */
export const KYC_EXPIRY_REASONS = ['document_expired', 'not_reviewed', 'revoked'] as const;
export type KycReason = KycDeclineReason | (typeof KYC_EXPIRY_REASONS)[number];

export const KYC_DATE_RULES = ['adult', 'not_past'] as const;
export type KycDateRule = (typeof KYC_DATE_RULES)[number];

export type KycDateProblem = 'KYC_DATE_INVALID' | 'KYC_UNDERAGE' | 'KYC_DOCUMENT_EXPIRED';

function isRealDay(day: string): boolean {
  const moment = /^\d{4}-\d\d-\d\d$/.test(day) ? Date.parse(day) : NaN;
  return !Number.isNaN(moment) && new Date(moment).toISOString().startsWith(day);
}

/** Both days are `YYYY-MM-DD`. Somebody born on 29 February has their birthday on 1 March in other years. */
export const ageOn = (today: string, born: string): number =>
  parseInt(today) - parseInt(born) - (today.slice(5) < born.slice(5) ? 1 : 0);

/** The form and the server both ask this, with the server's `today`. */
export function kycDateProblem(
  day: string,
  rule: KycDateRule | undefined,
  today: string,
): KycDateProblem | undefined {
  if (!isRealDay(day)) return 'KYC_DATE_INVALID';
  if (rule === 'not_past') return day < today ? 'KYC_DOCUMENT_EXPIRED' : undefined;
  if (rule !== 'adult') return undefined;
  if (day > today || ageOn(today, day) > MAX_AGE_YEARS) return 'KYC_DATE_INVALID';
  return ageOn(today, day) < MIN_AGE_YEARS ? 'KYC_UNDERAGE' : undefined;
}

/** What staff may correct in an approved check. */
export const KYC_CORRECTED_FIELDS = ['fullName', 'dateOfBirth', 'documentNumber', 'address'] as const;
