import { type BrandDefinition, FEATURE_IDS, PLAY_CURRENCY } from '@pavilion/contract';
import { EXCLUDED_COUNTRIES } from '@pavilion/contract/accounts';
import { brandDefinitionSchema } from '@pavilion/contract/schemas';
import type { BrandField } from '@pavilion/contract/studio';
import { parseColour } from '@pavilion/theme';
import { COLOUR_KEYS } from '../definition-of';
import { invalid } from './context';
import { FIELD_NAMES, problemOf } from './problems';
import { readDomain } from './read-domain';

/** The highest that a brand may set its largest stake, in whole units. */
const MAX_STAKE_LIMIT = 1_000_000_000;
const YEARS = { first: 1990, last: 2200 };
const CURRENCIES = new Set([...Intl.supportedValuesOf('currency'), PLAY_CURRENCY, 'USDT', 'USDC']);
const REGIONS = new Intl.DisplayNames('en', { type: 'region', fallback: 'none' });
/** Codes that `Intl` names, though they are no country's. */
const NO_COUNTRIES = ['EU', 'EZ', 'UN', 'QO', 'XA', 'XB', 'ZZ'];
/** What PostgreSQL cannot store, and what would turn the text around it. */
const UNPRINTABLE = /[^\P{Cc}\n]|\p{Cs}|[\u202a-\u202e\u2066-\u2069]/u;

const quoted = (text: string): string => `"${text.slice(0, 60).replace(/[\p{Cc}\p{Cs}]/gu, '')}"`;

type Tidy = (text: string, path: string) => string;
const oneLine: Tidy = (text) => text.normalize('NFC').trim().replace(/\s+/g, ' ');
const capitals: Tidy = (text) => text.trim().toUpperCase();
const country: Tidy = (text, path) => capitals(text, path).replace(/^UK$/, 'GB');

function language(text: string): string {
  try {
    return Intl.getCanonicalLocales(text.trim().replaceAll('_', '-'))[0] ?? text;
  } catch {
    return text;
  }
}

/** What people type, made into what the definition holds. It runs on a text, or on each text of a list. */
const TIDY: Partial<Record<BrandField, Tidy>> = {
  name: oneLine,
  domains: readDomain,
  currency: capitals,
  licence: (text) => text.replace(/\r\n?/g, '\n').replaceAll('\t', ' ').trim(),
  allowedCountries: country,
  defaultPhoneCountry: country,
  phoneCountries: (text, path) => (path === 'phoneCountries' ? text : country(text, path)),
  languages: language,
  defaultLanguage: language,
};

const SETS: readonly BrandField[] = [
  'domains',
  'allowedCountries',
  'phoneCountries',
  'languages',
  'gateways',
  'menuOrder',
  'homeOrder',
  'homeHidden',
];

function tidied(field: BrandField, value: unknown): unknown {
  const tidy = (item: unknown, path: string): unknown =>
    typeof item === 'string' ? (TIDY[field]?.(item, path) ?? item) : item;
  if (!Array.isArray(value)) return tidy(value, field);
  const items = value.map((item, index) => tidy(item, `${field}.${index}`));
  return SETS.includes(field) ? [...new Set(items)] : items;
}

export function readColour(text: string, field: string): string {
  const colour = parseColour(text);
  if (colour) return colour;
  throw invalid(field, `${quoted(text)} is not a solid colour. Try #19c37d, teal or rgb(25 195 125).`);
}

function checkCountry(code: string, field: string): string {
  const name = REGIONS.of(code);
  if (!name || NO_COUNTRIES.includes(code))
    throw invalid(field, `There is no country with the code ${code}.`);
  return name;
}

function checkPhoneCountry(code: string, field: string): void {
  const name = checkCountry(code, field);
  if (EXCLUDED_COUNTRIES.includes(code))
    throw invalid(field, `No brand can take phone numbers from ${name}.`);
}

function checkStake(amount: number, field: string): void {
  if (amount > MAX_STAKE_LIMIT)
    throw invalid(field, `A stake can be ${MAX_STAKE_LIMIT.toLocaleString('en')} at most.`);
  if (Number(amount.toFixed(2)) !== amount) throw invalid(field, 'Give an amount with two decimals at most.');
}

type ByField<Result> = {
  [Name in BrandField]?: (value: NonNullable<BrandDefinition[Name]>, field: Name) => Result;
};

/** The form in which a valid value is stored. */
const STORED_AS: ByField<unknown> = {
  theme(theme) {
    const colours = COLOUR_KEYS.flatMap((key) => {
      const text = theme[key];
      return text === undefined ? [] : [[key, readColour(text, `theme.${key}`)] as const];
    });
    return { ...theme, ...Object.fromEntries(colours) };
  },
  features: (chosen) => FEATURE_IDS.filter((id) => id === 'auth' || chosen.includes(id)),
};

/** What the schema does not say. */
const CHECKS: ByField<void> = {
  currency(code, field) {
    if (!CURRENCIES.has(code))
      throw invalid(field, `There is no currency with the code ${code}. Try one such as EUR.`);
  },
  allowedCountries: (codes, field) => codes.forEach((code, index) => checkCountry(code, `${field}.${index}`)),
  phoneCountries(codes, field) {
    if (Array.isArray(codes)) codes.forEach((code, index) => checkPhoneCountry(code, `${field}.${index}`));
  },
  defaultPhoneCountry: checkPhoneCountry,
  minStake: checkStake,
  maxStake: checkStake,
  copyrightYear(year, field) {
    if (year < YEARS.first || year > YEARS.last) throw invalid(field, 'Give the year in four digits.');
  },
  ipLookupUrl(address, field) {
    // Its origin goes into the pages' security policy.
    if (!/^https:\/\/[a-z\d.-]+(:\d+)?(\/\S{0,300})?$/i.test(address))
      throw invalid(field, 'Give a whole address that begins with https://.');
  },
};

const hasUnprintable = (value: unknown): boolean =>
  typeof value === 'string'
    ? UNPRINTABLE.test(value)
    : typeof value === 'object' && value !== null && Object.entries(value).flat().some(hasUnprintable);

/** One field by itself, as the definition holds it, or a refusal that names the place. */
export function readField<Name extends BrandField>(field: Name, given: unknown): unknown {
  const { data, error } = brandDefinitionSchema.shape[field].safeParse(tidied(field, given));
  const [issue] = error?.issues ?? [];
  if (issue) throw invalid([field, ...issue.path.map(String)].join('.'), problemOf(field, issue));
  if (hasUnprintable(data))
    throw invalid(field, `Check ${FIELD_NAMES[field]}: it holds an invisible character. Type it again.`);
  const value = data as NonNullable<BrandDefinition[Name]>;
  CHECKS[field]?.(value, field);
  return STORED_AS[field]?.(value, field) ?? value;
}
