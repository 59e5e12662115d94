import { type BrandDefinition, brandDefaults } from '@pavilion/contract';
import { brandDefinitionSchema } from '@pavilion/contract/schemas';
import { type BrandField, fileUsesOf, withAddresses } from '@pavilion/contract/studio';
import { parseColour } from '@pavilion/theme';
import { storedNameOf } from './brand-files';
import type { Field, Fields } from './stored-fields';

export const FIELDS = brandDefinitionSchema.omit({ id: true }).keyof().options;
export const COLOUR_KEYS = ['accent', 'secondary', 'tint', 'lightTint'] as const;

/** What decides who may play, with what and on what terms. A brand app keeps these in its code. */
export const RULE_FIELDS: readonly BrandField[] = [
  'domains',
  'currency',
  'moneyMode',
  'licence',
  'allowedCountries',
  'commissionBps',
  'minStake',
  'maxStake',
  'phoneCountries',
  'defaultPhoneCountry',
  'registration',
  'ipLookupUrl',
  'gateways',
  'protectionProfile',
  'idleMinutes',
  'features',
];

/** Under a studio brand's fields. It shows only where one of them can no longer be read. */
export const studioBase = (id: string): BrandDefinition => ({
  ...brandDefaults(),
  id,
  name: id,
  logos: { dark: '/favicon.ico', light: '/favicon.ico' },
  icon: '/favicon.ico',
  theme: { accent: '#808080' },
  gateways: [],
  features: ['auth'],
});

function read(field: Field, value: unknown): unknown {
  const { data } = brandDefinitionSchema.shape[field].safeParse(value);
  const theme = field === 'theme' ? (data as BrandDefinition['theme'] | undefined) : undefined;
  return COLOUR_KEYS.some((key) => theme?.[key] !== undefined && !parseColour(theme[key])) ? undefined : data;
}

/** A rebuild renames a brand app's files. A stored field that named one follows it to its new address. */
function followingBuild(fields: Fields, base: BrandDefinition): Fields {
  const built = fileUsesOf(base);
  return withAddresses(fields, ({ address, path }) => {
    if (storedNameOf(address) || built.some((use) => use.address === address)) return address;
    return built.find((use) => use.path.join() === path.join())?.address ?? address;
  });
}

/** Stored fields over their base. One that this version cannot read is passed over, and named in `unreadable`. */
export function definitionOf(
  base: BrandDefinition,
  stored: Fields,
): { definition: BrandDefinition; unreadable: Field[] } {
  const given = FIELDS.filter((field) => stored[field] !== undefined);
  const values = given.map((field) => [field, read(field, stored[field])] as const);
  const readable = Object.fromEntries(values.filter(([, value]) => value !== undefined));
  return {
    definition: { ...base, ...followingBuild(readable, base) } as BrandDefinition,
    unreadable: given.filter((field) => !(field in readable)),
  };
}
