import type { BrandDefinition } from '@pavilion/contract';

export type FileRole = 'logo' | 'icon' | 'hero' | 'share' | 'banner' | 'badge' | 'font' | 'page' | 'texts';

/** A place where a definition names a file. */
export interface FileUse {
  readonly address: string;
  readonly role: FileRole;
  /** Such as `['logos', 'dark']`. */
  readonly path: readonly string[];
}

/** `*` is every key, or every item. */
const PLACES: Record<string, FileRole> = {
  'logos.*': 'logo',
  icon: 'icon',
  heroArt: 'hero',
  sharePicture: 'share',
  'bannerArt.*': 'banner',
  'badges.*.image': 'badge',
  'theme.headingFont.url': 'font',
  'theme.textFont.url': 'font',
  'pages.*.*': 'page',
  'texts.*.*': 'texts',
};

type Holder = Record<string, unknown>;

function usesAt(value: unknown, [step, ...rest]: string[], path: string[], role: FileRole): FileUse[] {
  if (step === undefined) return typeof value === 'string' ? [{ address: value, role, path }] : [];
  if (typeof value !== 'object' || value === null) return [];
  const keys = step === '*' ? Object.keys(value) : [step];
  return keys.flatMap((key) => usesAt((value as Holder)[key], rest, [...path, key], role));
}

/** Every file that these fields name. */
export const fileUsesOf = (fields: Partial<Record<keyof BrandDefinition, unknown>>): FileUse[] =>
  Object.entries(PLACES).flatMap(([place, role]) => usesAt(fields, place.split('.'), [], role));

/** A copy of the fields, with another address for each file. */
export function withAddresses<Fields extends Partial<Record<keyof BrandDefinition, unknown>>>(
  fields: Fields,
  addressFor: (use: FileUse) => string,
): Fields {
  const copy = structuredClone(fields);
  for (const use of fileUsesOf(fields)) {
    const holder = use.path.slice(0, -1).reduce((outer, key) => outer[key] as Holder, copy as Holder);
    holder[use.path.at(-1) ?? ''] = addressFor(use);
  }
  return copy;
}
