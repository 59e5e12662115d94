import type { BrandDefinition } from '@pavilion/contract';
import { asciiDigits } from '@pavilion/money';
import { parsePhoneNumberFromString } from 'libphonenumber-js/min';

const INDIA = '91';
const INDIA_ONLY = ['IN'];
const INDIAN_DIGITS = 12;
const MAX_DIGITS = 15;

/** ISO codes of the countries whose numbers no brand takes. */
export const EXCLUDED_COUNTRIES: readonly string[] = /* @__PURE__ */ [
  'US AS GU MP PR VI CU VE RU BY TR',
  'CN HK MO JP KP KR SG MY ID BN TH VN KH LA MM AF PK KZ KG TJ TM UZ',
  'SA AE QA KW BH OM YE IR IQ SY JO LB',
  'DZ EG LY MA EH TN SD SS SO DJ ER ET MR ML NE TD BF CF CD BI GN GW LR SL ZW',
].flatMap((region) => region.split(' '));

export interface Phone {
  /** The calling code, without a plus. */
  countryCode: string;
  national: string;
}

export type PhoneProblem = 'PHONE_EMPTY' | 'PHONE_INVALID' | 'PHONE_COUNTRY';

export type PhoneReading =
  { phone: Phone; problem?: undefined } | { phone?: undefined; problem: PhoneProblem };

const digitsOf = (text: string): string => asciiDigits(text).replace(/\D/g, '');

/** The ways to read what was typed, likeliest first: a national number may itself begin like its calling code. */
function candidatesOf(text: string, countryCode: string): string[] {
  const digits = digitsOf(text);
  if (text.includes('+')) return [digits];
  if (digits.startsWith('00')) return [digits.slice(2)];
  return [countryCode + digits, ...(digits.startsWith(countryCode) ? [digits] : [])];
}

function readIndian(candidates: string[]): PhoneReading {
  const indian = candidates.filter((digits) => digits.startsWith(INDIA));
  const national = indian
    .map((digits) => digits.slice(INDIA.length).replace(/^0+/, ''))
    .find((digits) => INDIA.length + digits.length === INDIAN_DIGITS);
  if (national) return { phone: { countryCode: INDIA, national } };
  return { problem: indian.length > 0 ? 'PHONE_INVALID' : 'PHONE_COUNTRY' };
}

function readInternational(candidates: string[], only: readonly string[] | undefined): PhoneReading {
  const number = candidates
    .map((digits) => parsePhoneNumberFromString(`+${digits}`))
    .find((parsed) => parsed?.isValid() && digitsOf(parsed.number).length <= MAX_DIGITS);
  if (!number) return { problem: 'PHONE_INVALID' };
  // Satellite and premium ranges belong to no country.
  if (!number.country || EXCLUDED_COUNTRIES.includes(number.country)) return { problem: 'PHONE_COUNTRY' };
  if (only && !only.includes(number.country)) return { problem: 'PHONE_COUNTRY' };
  return { phone: { countryCode: number.countryCallingCode, national: number.nationalNumber } };
}

/** A brand's list can lose a country whose players it still has. Only their own numbers are ever sent a reset code. */
export const phoneCountriesFor = (
  purpose: 'register' | 'reset',
  { phoneCountries }: Pick<BrandDefinition, 'phoneCountries'>,
): BrandDefinition['phoneCountries'] =>
  purpose === 'reset' && Array.isArray(phoneCountries) ? 'international' : phoneCountries;

/** The ISO codes to which a brand keeps. Undefined if it takes every country that is not excluded. */
export function onlyPhoneCountries(
  countries: BrandDefinition['phoneCountries'],
): readonly string[] | undefined {
  if (countries === 'india') return INDIA_ONLY;
  return countries === 'international' ? undefined : countries;
}

/** Reads a number as people type it: in any script, with spaces, dots or dashes, the national zero, or its code again. */
export function readPhone(
  typed: string,
  typedCountryCode: string,
  countries: BrandDefinition['phoneCountries'],
): PhoneReading {
  const text = asciiDigits(typed).normalize('NFKC');
  if (digitsOf(text) === '') return { problem: 'PHONE_EMPTY' };
  if (/[^\d\s\p{Pd}\p{Cf}+()./]/u.test(text)) return { problem: 'PHONE_INVALID' };
  const candidates = candidatesOf(text, digitsOf(typedCountryCode).replace(/^0+/, ''));
  const only = onlyPhoneCountries(countries);
  return only?.join() === 'IN' ? readIndian(candidates) : readInternational(candidates, only);
}

/** In the international form: `+33612345678`. */
export const phoneText = ({ countryCode, national }: Phone): string => `+${countryCode}${national}`;

/** Grouped for reading: `+33 6 12 34 56 78`. */
export const readablePhone = (international: string): string =>
  parsePhoneNumberFromString(international)?.formatInternational() ?? international;

export const countryCodeOf = (international: string): string =>
  parsePhoneNumberFromString(international)?.countryCallingCode ?? '';
