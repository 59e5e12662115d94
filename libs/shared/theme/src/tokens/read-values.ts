import { formatHex, parse, toGamut } from 'culori';
import { parseColour } from '../colour';
import { excerpt, isObject, ThemeFileError, type Json } from './theme-file';

const REM_PX = 16;
/** CSS writes these spaces as functions, and the format's others inside `color()`. */
const COLOUR_FUNCTIONS = ['hsl', 'hwb', 'lab', 'lch', 'oklab', 'oklch'];

const intoSrgb = toGamut('rgb', 'oklch');
const notA = (kind: string, value: unknown): ThemeFileError =>
  new ThemeFileError(`${excerpt(JSON.stringify(value) ?? 'nothing')} is not ${kind}`);

function hexOf({ colorSpace, components, hex }: Json): string | null {
  const space = String(colorSpace).toLowerCase();
  const parts = Array.isArray(components) ? components.join(' ') : '';
  const colour = parse(COLOUR_FUNCTIONS.includes(space) ? `${space}(${parts})` : `color(${space} ${parts})`);
  if (colour) return formatHex(intoSrgb(colour));
  return typeof hex === 'string' ? parseColour(hex) : null;
}

/** As `#rrggbb`. A colour outside sRGB becomes the nearest inside it. */
export function readColour(value: unknown): string {
  if (isObject(value) && Number(value.alpha ?? 1) !== 1) throw new ThemeFileError('it is see-through');
  const colour = isObject(value) ? hexOf(value) : typeof value === 'string' && parseColour(value);
  if (!colour) throw notA('a solid colour', value);
  return colour;
}

/** `{ value, unit }`, `8`, `8px`, `0.5rem`, or a product of such, as Tokens Studio allows. */
export function readPixels(value: unknown): number {
  const text = isObject(value) ? `${value.value}${value.unit}` : String(value);
  return text.split('*').reduce((product, factor) => {
    const [, number, unit] = /^(\d*[.,]?\d+) ?(px|dp|r?em)?$/.exec(factor.trim().toLowerCase()) ?? [];
    if (!number) throw notA('a size in px or rem', value);
    return product * Number(number.replace(',', '.')) * (unit?.endsWith('em') ? REM_PX : 1);
  }, 1);
}

/** The first of a list of families, a CSS stack, or a text style's. */
export function readFamily(value: unknown): string {
  const families = isObject(value) ? value.fontFamily : value;
  const first: unknown = Array.isArray(families)
    ? families[0]
    : typeof families === 'string' && families.split(',')[0];
  if (typeof first !== 'string' || !first.trim()) throw notA('a font’s name', value);
  return first.trim().replace(/^['"]|['"]$/g, '');
}
