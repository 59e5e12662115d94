import { readFile, stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import sharp from 'sharp';
import { BrandInputError } from './brand-input-error';

const MAX_MEGABYTES = 20;
const MAX_PIXELS = 100_000_000;
const FORMATS = ['svg', 'png', 'jpeg', 'webp', 'heif', 'gif'];
/** Large enough for the biggest app icon, after its margins are trimmed. */
const WORKING_SIDE_PX = 1600;
const SVG_DENSITY = 72;

export const refuseLogo = (path: string, problem: string): BrandInputError =>
  new BrandInputError('logo', `${JSON.stringify(path)} ${problem}.`);

async function readBytes(path: string): Promise<Buffer> {
  const file = path.replace(/^~(?=[\\/])/, homedir());
  try {
    const found = await stat(file);
    if (!found.isFile()) throw refuseLogo(path, 'is not a file');
    if (found.size > MAX_MEGABYTES * 1e6) throw refuseLogo(path, `is over ${MAX_MEGABYTES} MB`);
    return await readFile(file);
  } catch (error) {
    if (error instanceof BrandInputError) throw error;
    const { code } = error as NodeJS.ErrnoException;
    throw refuseLogo(path, code === 'ENOENT' ? 'does not exist' : `cannot be opened (${code})`);
  }
}

/** Editors on Windows may save an SVG as UTF-16. Its declaration goes, since that would name the old encoding. */
function asUtf8(bytes: Buffer): Buffer {
  const text = legacyHookDecode(bytes);
  // What does not decode is a bitmap, or an SVG in a one-byte encoding, which sharp reads by its declaration.
  return text.includes('\ufffd') ? bytes : Buffer.from(text.replace(/^<\?xml\s[^>]*>/, ''));
}

/**
 * A logo as an upright PNG with an alpha channel. The format is judged by content, not by name.
 * An SVG is drawn too, which leaves behind any script, font or link that it holds.
 */
export async function readLogoFile(path: string): Promise<Buffer> {
  const bytes = asUtf8(await readBytes(path));
  const unreadable = 'cannot be read as an SVG, PNG, JPEG, WebP, AVIF or GIF picture';
  try {
    const { format, width, height } = await sharp(bytes, { limitInputPixels: false }).metadata();
    if (!FORMATS.includes(format)) throw refuseLogo(path, unreadable);
    const isVector = format === 'svg';
    if (!isVector && width * height > MAX_PIXELS)
      throw refuseLogo(path, `is over ${MAX_PIXELS / 1e6} megapixels`);
    const density = Math.min(100_000, Math.max(1, (SVG_DENSITY * WORKING_SIDE_PX) / Math.max(width, height)));
    return await sharp(bytes, isVector ? { density } : {})
      .autoOrient()
      .resize(WORKING_SIDE_PX, WORKING_SIDE_PX, { fit: 'inside', withoutEnlargement: true })
      .toColourspace('srgb')
      .ensureAlpha()
      .png({ compressionLevel: 1 })
      .toBuffer();
  } catch (error) {
    throw error instanceof BrandInputError ? error : refuseLogo(path, unreadable);
  }
}
