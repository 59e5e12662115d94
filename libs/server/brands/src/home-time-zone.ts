import { type BrandDefinition, timeZoneNamed } from '@pavilion/contract';

/** Where a country has several zones, that of its largest city. */
const MAIN_ZONES: Record<string, string> = {
  AR: 'America/Buenos_Aires',
  AU: 'Australia/Sydney',
  BR: 'America/Sao_Paulo',
  CA: 'America/Toronto',
  CL: 'America/Santiago',
  CN: 'Asia/Shanghai',
  CY: 'Asia/Nicosia',
  DE: 'Europe/Berlin',
  EC: 'America/Guayaquil',
  ES: 'Europe/Madrid',
  ID: 'Asia/Jakarta',
  KZ: 'Asia/Almaty',
  MX: 'America/Mexico_City',
  MY: 'Asia/Kuala_Lumpur',
  NZ: 'Pacific/Auckland',
  PT: 'Europe/Lisbon',
  RU: 'Europe/Moscow',
  UA: 'Europe/Kyiv',
  US: 'America/New_York',
  UZ: 'Asia/Tashkent',
};

/** Node 20 has the property, and later ones the method. */
type PlacedLocale = Intl.Locale & { timeZones?: string[]; getTimeZones?(): string[] | undefined };

function homeCountryOf(brand: BrandDefinition): string | undefined {
  const { phoneCountries, defaultPhoneCountry, allowedCountries } = brand;
  if (phoneCountries === 'india') return 'IN';
  return defaultPhoneCountry ?? (Array.isArray(phoneCountries) ? phoneCountries : allowedCountries)?.[0];
}

/** The zone of the country that a brand's phone field starts on, or UTC if that says nothing. */
export function homeTimeZoneOf(brand: BrandDefinition): string {
  const country = homeCountryOf(brand);
  if (!country) return 'UTC';
  const locale: PlacedLocale = new Intl.Locale('und', { region: country });
  const [only, ...others] = locale.getTimeZones?.() ?? locale.timeZones ?? [];
  return timeZoneNamed(MAIN_ZONES[country] ?? (others.length === 0 && only ? only : 'UTC')) ?? 'UTC';
}
