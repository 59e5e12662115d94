import type { BrandDefinition, Wording } from '@pavilion/contract';
import type { BrandField } from '@pavilion/contract/studio';
import { type FontChoice, fontName } from '@pavilion/theme';
import { countryName, formatNumber, inWords, isGroup, isSame, languageName, mainText } from '../../../kit';
import { FIELDS } from '../field-names';
import { PAGE_NAMES } from '../words/page-names';

export interface FieldChange {
  field: BrandField;
  before?: unknown;
  after?: unknown;
  by?: string;
}

export type Shown = { text: string; colour?: string } | { pictures: string[]; isOnLight?: boolean };

/** One thing that changed, in plain words. A change with no `before` says all in `after`. */
interface ChangeLine {
  name: string;
  before?: Shown;
  after: Shown;
}

const PART_NAMES: Partial<Record<string, string>> = {
  accent: 'Accent colour',
  secondary: 'Second colour',
  tint: 'Background tint',
  lightTint: 'Light theme’s tint',
  radius: 'Corners',
  density: 'Density',
  headingFont: 'Heading font',
  textFont: 'Text font',
  dark: 'Logo on dark',
  light: 'Logo on light',
  form: 'Registration form',
  mobilePanel: 'Phone number step',
  otpRequired: 'Texted code',
  emailRequired: 'Asking for an email',
  ...PAGE_NAMES,
};

const partName = (part: string): string => PART_NAMES[part] ?? part;
const words = (code: string): string => inWords(code.replace(/^(\/|m_)/, '').replaceAll('-', ' '));
const itself = (text: string): string => text;

/** For a field's value, or for each item of its list. Other strings are codes. */
const WORDS: Partial<Record<BrandField, (value: never) => string>> = {
  name: itself,
  licence: itself,
  domains: itself,
  currency: itself,
  ipLookupUrl: itself,
  headline: itself,
  subtitle: itself,
  copyrightYear: String,
  languages: languageName,
  defaultLanguage: languageName,
  allowedCountries: countryName,
  defaultPhoneCountry: countryName,
  phoneCountries: (code: string) => (code.length === 2 ? countryName(code) : words(code)),
  commissionBps: (bps: number) => `${formatNumber(bps / 100)}%`,
  footerLinks: ({ label, url }: { label: Wording; url: string }) => `${mainText(label)} (${url})`,
  badges: ({ label }: { label: string }) => label,
};

const PICTURES: BrandField[] = ['logos', 'icon', 'heroArt', 'sharePicture', 'bannerArt'];
const SETS: BrandField[] = [
  'features',
  'languages',
  'domains',
  'allowedCountries',
  'phoneCountries',
  'gateways',
];

function inPlainWords(field: BrandField, value: unknown): string {
  if (Array.isArray(value)) return value.map((item) => inPlainWords(field, item)).join(', ') || 'None';
  if (typeof value === 'boolean') return value ? 'On' : 'Off';
  return (
    WORDS[field]?.(value as never) ?? (typeof value === 'number' ? formatNumber(value) : words(String(value)))
  );
}

function shown(field: BrandField, value: unknown, part = ''): Shown {
  if (value === undefined || value === null) return { text: 'Not set' };
  if (PICTURES.includes(field)) return { pictures: [value].flat() as string[], isOnLight: part === 'light' };
  if (part.endsWith('Font')) return { text: fontName(value as FontChoice) };
  if (['accent', 'secondary', 'tint', 'lightTint'].includes(part))
    return { text: String(value), colour: String(value) };
  return { text: inPlainWords(field, value) };
}

function changedParts(before: unknown, after: unknown): [part: string, before: unknown, after: unknown][] {
  const [was, is] = [isGroup(before) ? before : {}, isGroup(after) ? after : {}];
  return Object.keys({ ...was, ...is }).flatMap((part) =>
    isSame(was[part], is[part]) ? [] : [[part, was[part], is[part]]],
  );
}

/** Pages and texts are files, so only what became of them can be said. */
const fileLine = (name: string, before: unknown, after: unknown): ChangeLine => ({
  name,
  after: { text: !after ? 'Your own words were removed' : before ? 'Rewritten' : 'Written' },
});

function setLines(field: BrandField, before: unknown[], after: unknown[]): ChangeLine[] {
  const only = (list: unknown[], other: unknown[], verb: string): ChangeLine[] => {
    const items = list.filter((item) => !other.includes(item));
    return items.length > 0 ? [{ name: `${FIELDS[field].name} ${verb}`, after: shown(field, items) }] : [];
  };
  return [...only(after, before, 'added'), ...only(before, after, 'removed')];
}

export function describeChange({ field, before, after }: FieldChange): ChangeLine[] {
  const { name } = FIELDS[field];
  const parts = changedParts(before, after);
  if (field === 'texts')
    return parts.map(([tag, was, is]) => fileLine(`${name} in ${languageName(tag)}`, was, is));
  if (field === 'pages')
    return parts.flatMap(([page, ...versions]) =>
      changedParts(...versions).map(([tag, was, is]) =>
        fileLine(`${partName(page)} in ${languageName(tag)}`, was, is),
      ),
    );
  if (isGroup(before) || isGroup(after))
    return parts.map(([part, was, is]) => ({
      name:
        field === 'headline' || field === 'subtitle' ? `${name} in ${languageName(part)}` : partName(part),
      before: shown(field, was, part),
      after: shown(field, is, part),
    }));
  const ofSet =
    SETS.includes(field) && Array.isArray(before) && Array.isArray(after)
      ? setLines(field, before, after)
      : [];
  if (ofSet.length > 0) return ofSet;
  const line = { name, before: shown(field, before), after: shown(field, after) };
  // A badge's picture, or a link's label in another language, is not in these words.
  return [isSame(line.before, line.after) ? { name, after: { text: 'Edited' } } : line];
}

export const changesBetween = (
  before: BrandDefinition,
  after: BrandDefinition,
  fields: BrandField[],
): FieldChange[] => fields.map((field) => ({ field, before: before[field], after: after[field] }));
