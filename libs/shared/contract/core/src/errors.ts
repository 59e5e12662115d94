import { ACCOUNT_ERRORS } from '../../accounts/src/errors';
import { STAFF_ERRORS } from '../../staff/src/errors';
import { BETTING_ERRORS, BETTING_STAFF_ERRORS } from '../../betting/src/errors';
import { BONUS_ERRORS, BONUS_STAFF_ERRORS } from '../../bonus/src/errors';
import { CASHIER_ERRORS, CASHIER_STAFF_ERRORS } from '../../cashier/src/errors';
import { CASINO_ERRORS, CASINO_TABLES_ERRORS } from '../../casino/src/errors';
import { waitText } from './durations';
import { GENERAL_ERRORS } from './general-errors';
import { KYC_ERRORS, KYC_STAFF_ERRORS } from '../../kyc/src/errors';
import { LIVE_TV_ERRORS } from '../../matches/src/errors';
import { PROTECTION_ERRORS, PROTECTION_STAFF_ERRORS } from '../../protection/src/errors';
import { PROVIDERS_ERRORS } from '../../providers/src/errors';
import { REFERRAL_ERRORS, REFERRAL_STAFF_ERRORS } from '../../referral/src/errors';
import { REPORT_STAFF_ERRORS } from '../../reports/src/errors';
import { RISK_STAFF_ERRORS } from '../../risk/src/errors';
import { SITE_ERRORS, SITE_STAFF_ERRORS } from '../../site/src/errors';
import { SPORTSBOOK_ERRORS, SPORTSBOOK_STAFF_ERRORS } from '../../sportsbook/src/errors';
import { STUDIO_STAFF_ERRORS } from '../../studio/src/errors';
import { SUPPORT_ERRORS, SUPPORT_STAFF_ERRORS } from '../../support/src/errors';

/** Every error code, with its HTTP status and English message. `{{name}}` is filled from the error's `params`. */
export const ERRORS = /* @__PURE__ */ (() => ({
  ...GENERAL_ERRORS,
  ...ACCOUNT_ERRORS,
  ...BETTING_ERRORS,
  ...BETTING_STAFF_ERRORS,
  ...STAFF_ERRORS,
  ...CASHIER_ERRORS,
  ...CASHIER_STAFF_ERRORS,
  ...CASINO_ERRORS,
  ...CASINO_TABLES_ERRORS,
  ...KYC_ERRORS,
  ...KYC_STAFF_ERRORS,
  ...LIVE_TV_ERRORS,
  ...PROVIDERS_ERRORS,
  ...SPORTSBOOK_ERRORS,
  ...SPORTSBOOK_STAFF_ERRORS,
  ...BONUS_ERRORS,
  ...BONUS_STAFF_ERRORS,
  ...REFERRAL_ERRORS,
  ...REFERRAL_STAFF_ERRORS,
  ...PROTECTION_ERRORS,
  ...PROTECTION_STAFF_ERRORS,
  ...RISK_STAFF_ERRORS,
  ...SITE_ERRORS,
  ...SITE_STAFF_ERRORS,
  ...STUDIO_STAFF_ERRORS,
  ...SUPPORT_ERRORS,
  ...SUPPORT_STAFF_ERRORS,
  ...REPORT_STAFF_ERRORS,
}))();

export type ErrorCode = keyof typeof ERRORS;

export type ErrorParams = Readonly<Record<string, string | number>>;

export interface ErrorBody {
  error: true;
  code: ErrorCode;
  message: string;
  params?: ErrorParams;
}

/** A refusal's English message. `{{name, wait}}` words a number of seconds. */
export const errorMessage = (code: ErrorCode, params?: ErrorParams): string =>
  ERRORS[code][1].replace(/{{(\w+)(, wait)?}}/g, (_all, name: string, isWait?: string) =>
    isWait ? waitText(Number(params?.[name]), 'en') : String(params?.[name] ?? ''),
  );
