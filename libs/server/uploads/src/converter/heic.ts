import decode from 'heic-decode';
import sharp from 'sharp';
import { type Converted, JPEG_QUALITY, MAX_KEPT_PIXELS, MAX_MEGAPIXELS } from './messages';

/** What `decode.all` gives, of which its published types have only a part. */
type Pictures = { width: number; height: number; decode(): ReturnType<typeof decode> }[] & {
  dispose(): void;
};

sharp.cache(false);

/** A JPEG, or a PNG where it has see-through parts. The decoder turns it upright and hands over nothing but pixels. */
export async function convertHeic(bytes: Uint8Array): Promise<Converted> {
  const pictures = (await decode.all({ buffer: bytes })) as Pictures;
  try {
    const [first] = pictures;
    if (!first) return { refusal: 'FILE_DAMAGED' };
    if (first.width * first.height > MAX_MEGAPIXELS * 1_000_000) return { refusal: 'FILE_TOO_MANY_PIXELS' };
    const { width, height, data } = await first.decode();
    const picture = sharp(data, { raw: { width, height, channels: 4 } });
    const scale = Math.sqrt(MAX_KEPT_PIXELS / (width * height));
    if (scale < 1) picture.resize({ width: Math.ceil(width * scale) });
    return isOpaque(data)
      ? { contentType: 'image/jpeg', bytes: await picture.jpeg({ quality: JPEG_QUALITY }).toBuffer() }
      : { contentType: 'image/png', bytes: await picture.png().toBuffer() };
  } finally {
    pictures.dispose();
  }
}

function isOpaque(rgba: Uint8ClampedArray): boolean {
  for (let at = 3; at < rgba.length; at += 4) if (rgba[at] !== 255) return false;
  return true;
}
