import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { BrandInputError } from './brand-input-error';
import { loadSharp } from './load-sharp';

const MAX_DECODING_SECONDS = 20;
const MAX_PIXELS = 100_000_000;
const FORMATS = ['svg', 'png', 'jpeg', 'webp', 'heif', 'gif'];
/** Large enough for the biggest app icon, after its margins are trimmed. */
const WORKING_SIDE_PX = 1600;
const SVG_DENSITY = 72;

export interface LogoFile {
  /** For messages. */
  readonly name: string;
  readonly bytes: Buffer;
}

export const refuseLogo = ({ name }: LogoFile, problem: string): BrandInputError =>
  new BrandInputError('logo', `${name ? JSON.stringify(name) : 'The file'} ${problem}.`);

/** Editors on Windows may save an SVG as UTF-16. Its declaration goes, since that would name the old encoding. */
export function asUtf8(bytes: Buffer): Buffer {
  const text = legacyHookDecode(bytes);
  // What does not decode is a bitmap, or an SVG in a one-byte encoding, which sharp reads by its declaration.
  return text.includes('\ufffd') ? bytes : Buffer.from(text.replace(/^<\?xml\s[^>]*>/, ''));
}

/**
 * A logo as an upright PNG with an alpha channel. The format is judged by content, not by name.
 * An SVG is drawn too, which leaves behind any script, font or link that it holds.
 */
export async function readLogoFile(file: LogoFile): Promise<Buffer> {
  const sharp = await loadSharp();
  const bytes = asUtf8(file.bytes);
  const unreadable = 'cannot be read as an SVG, PNG, JPEG, WebP, AVIF or GIF picture';
  try {
    const { format, width, height } = await sharp(bytes, { limitInputPixels: false }).metadata();
    if (!FORMATS.includes(format)) throw refuseLogo(file, unreadable);
    const isVector = format === 'svg';
    if (!isVector && width * height > MAX_PIXELS)
      throw refuseLogo(file, `is over ${MAX_PIXELS / 1e6} megapixels`);
    const density = Math.min(100_000, Math.max(1, (SVG_DENSITY * WORKING_SIDE_PX) / Math.max(width, height)));
    return await sharp(bytes, isVector ? { density } : {})
      .autoOrient()
      .resize(WORKING_SIDE_PX, WORKING_SIDE_PX, { fit: 'inside', withoutEnlargement: true })
      .toColourspace('srgb')
      .ensureAlpha()
      .png({ compressionLevel: 1 })
      .timeout({ seconds: MAX_DECODING_SECONDS })
      .toBuffer();
  } catch (error) {
    throw error instanceof BrandInputError ? error : refuseLogo(file, unreadable);
  }
}
