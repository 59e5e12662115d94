import { type BrandDefinition, LEGAL_PAGES, PLAY_CURRENCY } from '@pavilion/contract';
import { onlyPhoneCountries } from '@pavilion/contract/accounts';
import { GATEWAY_RULES, PROHIBITED_COUNTRIES } from '@pavilion/contract/cashier';
import type { ChecklistItem } from '@pavilion/contract/studio';
import type { CountrySettings } from './settings';

const REQUIRED_FEATURES = [
  ['wallet', 'deposits and withdrawals'],
  ['kyc', 'identity checks'],
  ['protection', 'player protection'],
  ['content', 'the information pages'],
] as const;
const PAGE_NAMES = { terms: 'terms and conditions', privacypolicy: 'privacy policy' };
const ASK = 'Whoever runs the server must';

export interface Installation extends CountrySettings {
  readonly hasSmsProvider: boolean;
  readonly hasEncryptionKey: boolean;
}

/** `text` is for the operator in the studio, and `remedy` for the programmer of a brand app. */
type Check = ChecklistItem & { readonly remedy: string };

function sourceChecks({ COUNTRY_HEADER, GEOIP_FILE, TRUST_PROXY }: CountrySettings): Check[] {
  const source: Check = {
    isMet: Boolean(COUNTRY_HEADER || GEOIP_FILE),
    text: `The server can tell a visitor's country. ${ASK} set COUNTRY_HEADER or GEOIP_FILE.`,
    remedy: "set COUNTRY_HEADER or GEOIP_FILE, to tell a visitor's country",
  };
  const proxy: Check = {
    isMet: TRUST_PROXY.length > 0,
    text: `The server trusts the proxy that names the country. ${ASK} set TRUST_PROXY.`,
    remedy: 'set TRUST_PROXY to the proxy that sends COUNTRY_HEADER',
  };
  return COUNTRY_HEADER ? [source, proxy] : [source];
}

/** Only those that fail: nobody needs to read of a country that they never listed. */
function prohibitionChecks({ allowedCountries = [], gateways, phoneCountries }: BrandDefinition): Check[] {
  return Object.entries(PROHIBITED_COUNTRIES)
    .flatMap(([code, { name, reason }]): Check[] => [
      {
        isMet: !allowedCountries.includes(code),
        field: 'allowedCountries',
        text: `Take ${name} off the countries that you serve: ${reason}.`,
        remedy: `take ${code} out of allowedCountries: in ${name}, ${reason}`,
      },
      ...gateways.map((gateway): Check => ({
        isMet: GATEWAY_RULES[gateway].country !== code,
        field: 'gateways',
        text: `Switch off the gateway ${gateway}, which serves only ${name}.`,
        remedy: `take ${gateway} out of gateways: it serves only ${name}`,
      })),
      {
        isMet: onlyPhoneCountries(phoneCountries)?.join() !== code,
        field: 'phoneCountries',
        text: `Take phone numbers from other countries than ${name}.`,
        remedy: "set phoneCountries to 'international'",
      },
    ])
    .filter(({ isMet }) => !isMet);
}

/** What a brand needs before players may reach it. */
export function checksOf(brand: BrandDefinition, installation: Installation): Check[] {
  if (brand.moneyMode === 'play') return brand.allowedCountries ? sourceChecks(installation) : [];
  return [
    {
      isMet: brand.currency !== PLAY_CURRENCY,
      field: 'currency',
      text: 'Choose a real currency.',
      remedy: `give it another currency than ${PLAY_CURRENCY}`,
    },
    {
      isMet: Boolean(brand.licence?.trim()),
      field: 'licence',
      text: 'Write the licence statement for the footer.',
      remedy: 'give it a licence statement for its footer (licence)',
    },
    {
      isMet: Boolean(brand.allowedCountries?.length),
      field: 'allowedCountries',
      text: 'List the countries that your licence lets you serve.',
      remedy: 'list the countries that it may serve (allowedCountries)',
    },
    ...prohibitionChecks(brand),
    ...REQUIRED_FEATURES.map(([id, name]): Check => ({
      isMet: brand.features.includes(id),
      field: 'features',
      text: `Switch on ${name}.`,
      remedy: `give it the ${id} feature`,
    })),
    ...LEGAL_PAGES.map((page): Check => ({
      isMet: brand.ownLegalPages?.includes(page) ?? false,
      field: 'pages',
      text: `Write your own ${PAGE_NAMES[page]}, in place of our template.`,
      remedy: `replace the template of /${page}: give createContentFeature your own pages.${page} in apps/${brand.id}/src/main.tsx, and build`,
    })),
    ...sourceChecks(installation),
    {
      isMet: installation.hasSmsProvider,
      text: `Codes are sent by text message. ${ASK} set the TWILIO_ settings.`,
      remedy: 'set the TWILIO_ settings, so that codes are texted',
    },
    {
      isMet: installation.hasEncryptionKey,
      text: `Players' documents are encrypted. ${ASK} set ENCRYPTION_KEY.`,
      remedy: "set ENCRYPTION_KEY, to protect players' documents",
    },
  ];
}
