import { type BrandDefinition, type FeatureId, LEGAL_PAGES } from '@pavilion/contract';
import { GATEWAY_RULES, PROHIBITED_COUNTRIES } from '@pavilion/contract/cashier';
import { UsageError } from '@pavilion/runtime';
import type { CountrySettings } from './settings';

const REQUIRED_FEATURES: FeatureId[] = ['wallet', 'kyc', 'protection', 'content'];

export interface Installation extends CountrySettings {
  readonly hasSmsProvider: boolean;
  readonly hasEncryptionKey: boolean;
}

type Check = readonly [isWrong: boolean, remedy: string];

function sourceChecks({ COUNTRY_HEADER, GEOIP_FILE, TRUST_PROXY }: CountrySettings): Check[] {
  return [
    [!COUNTRY_HEADER && !GEOIP_FILE, "set COUNTRY_HEADER or GEOIP_FILE, to tell a visitor's country"],
    [
      Boolean(COUNTRY_HEADER) && TRUST_PROXY.length === 0,
      'set TRUST_PROXY to the proxy that sends COUNTRY_HEADER',
    ],
  ];
}

function prohibitionChecks({ allowedCountries = [], gateways, phoneCountries }: BrandDefinition): Check[] {
  return Object.entries(PROHIBITED_COUNTRIES).flatMap(([code, { name, reason }]): Check[] => [
    [allowedCountries.includes(code), `take ${code} out of allowedCountries: in ${name}, ${reason}`],
    ...gateways.map((gateway): Check => [
      GATEWAY_RULES[gateway].country === code,
      `take ${gateway} out of gateways: it serves only ${name}`,
    ]),
    [code === 'IN' && phoneCountries === 'india', "set phoneCountries to 'international'"],
  ]);
}

function checksOf(brand: BrandDefinition, installation: Installation): Check[] {
  if (brand.moneyMode === 'play') return brand.allowedCountries ? sourceChecks(installation) : [];
  return [
    [!brand.licence?.trim(), 'give it a licence statement for its footer (licence)'],
    [!brand.allowedCountries?.length, 'list the countries that it may serve (allowedCountries)'],
    ...prohibitionChecks(brand),
    ...REQUIRED_FEATURES.map((id): Check => [!brand.features.includes(id), `give it the ${id} feature`]),
    ...LEGAL_PAGES.map((page): Check => [
      !brand.ownLegalPages?.includes(page),
      `replace the template of /${page}: give createContentFeature your own pages.${page} in apps/${brand.id}/src/main.tsx, and build`,
    ]),
    ...sourceChecks(installation),
    [!installation.hasSmsProvider, 'set the TWILIO_ settings, so that codes are texted'],
    [!installation.hasEncryptionKey, "set ENCRYPTION_KEY, to protect players' documents"],
  ];
}

/** Throws one error that lists everything that is missing, for every brand. */
export function checkBrandsMayStart(brands: readonly BrandDefinition[], installation: Installation): void {
  const findings = brands.flatMap((brand) => {
    const remedies = checksOf(brand, installation).flatMap(([isWrong, remedy]) =>
      isWrong ? [`\n  - ${remedy}`] : [],
    );
    return remedies.length > 0
      ? [`The ${brand.moneyMode}-money brand ${brand.id} cannot start until you:${remedies.join('')}`]
      : [];
  });
  if (findings.length > 0) throw new UsageError(findings.join('\n'));
}
