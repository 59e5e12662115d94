import { useBrand } from '@pavilion/app-kit';
import { phoneCountriesFor, type PhoneReading, readPhone } from '@pavilion/contract/accounts';

/** An untouched field already holds a calling code, which has up to three digits. */
const CALLING_CODE_ONLY = /^\d{0,3}$/;

/** Judges the phone field's digits as the server will. */
export function usePhoneReader(
  purpose: 'register' | 'reset' = 'register',
): (digits?: string) => PhoneReading {
  const phoneCountries = phoneCountriesFor(purpose, useBrand());
  return (digits = '') => readPhone(CALLING_CODE_ONLY.test(digits) ? '' : `+${digits}`, '', phoneCountries);
}
