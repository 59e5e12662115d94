import type { ReceivedFile } from '@pavilion/http';
import type { Font } from 'fontkit';
import { invalid } from './context';
import { checkWoff2Size } from './woff2-size';

const MAX_FONT_NAME_LENGTH = 60;
const NEEDED = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789';

const OTHER_FORMATS: Record<string, string> = {
  '\0\x01\0\0': 'TrueType (.ttf)',
  true: 'TrueType (.ttf)',
  ttcf: 'TrueType (.ttc)',
  OTTO: 'OpenType (.otf)',
  wOFF: 'the older WOFF',
};

const BOLD_FROM = 600;

interface FontFacts {
  name: string;
  isTabular: boolean;
  lacksBold: boolean;
}

function traitsOf(font: Font): Omit<FontFacts, 'name'> {
  const { positions } = font.layout('0123456789', { tnum: true, kern: false });
  const heaviest = font.variationAxes.wght?.max ?? font['OS/2']?.usWeightClass ?? 0;
  return {
    isTabular: new Set(positions.map(({ xAdvance }) => xAdvance)).size === 1,
    lacksBold: heaviest < BOLD_FROM,
  };
}

/** Its family's name and what it can do, once the font has been read down to the outlines of its letters and digits. */
export async function readFont({ field, bytes }: Pick<ReceivedFile, 'field' | 'bytes'>): Promise<FontFacts> {
  const signature = bytes.toString('latin1', 0, 4);
  const other = OTHER_FORMATS[signature];
  if (other) throw invalid(field, `This font is in ${other} format. Upload its WOFF2 version (.woff2).`);
  if (signature !== 'wOF2') throw invalid(field, 'This is not a font. Upload a WOFF2 file (.woff2).');

  const { create } = await import('fontkit');
  let missing: string[];
  let family: string;
  let traits: ReturnType<typeof traitsOf>;
  try {
    checkWoff2Size(bytes);
    const font = create(bytes);
    if (!('familyName' in font)) throw new Error('a collection');
    family = font.getName('preferredFamily', 'en') ?? font.familyName ?? '';
    // A variable font is often named after its lightest weight.
    if (font.variationAxes.wght) family = family.replace(/ (Thin|(Extra)?Light)$/, '');
    traits = traitsOf(font);
    missing = [...NEEDED].filter((character) => {
      const glyph = font.glyphForCodePoint(character.charCodeAt(0));
      return glyph.id === 0 || glyph.path.commands.length === 0;
    });
  } catch {
    throw invalid(field, 'This font file is damaged. Download it again, and upload that copy.');
  }
  if (missing.length > 0) {
    const lacks = missing.every((character) => /\d/.test(character)) ? 'digits' : 'Latin letters';
    throw invalid(
      field,
      `This font lacks ${lacks}, such as ${missing[0]}. If it came in parts, upload the "latin" one.`,
    );
  }
  const name =
    family
      .replace(/[^\p{L}\p{N} .-]/gu, '')
      .slice(0, MAX_FONT_NAME_LENGTH)
      .trim() || 'Own font';
  return { name, ...traits };
}
