import { asUtf8, loadSharp } from '@pavilion/brand-art';
import { BRAND_PICTURE_SIZES, type BrandPictureKind } from '@pavilion/contract/site';
import type { ReceivedFile } from '@pavilion/http';
import { AppError } from '@pavilion/runtime';
import type { Uploads } from '@pavilion/uploads';

const FORMATS = ['png', 'jpeg', 'webp', 'svg', 'gif', 'heif'];
const MAX_PIXELS = 50_000_000;
const MAX_DECODING_SECONDS = 20;

/** sharp reads the header of a HEIC photo, but not its pixels. What is no picture is left for its reader to refuse. */
export async function decodable(file: ReceivedFile, uploads: Uploads): Promise<Buffer> {
  const sharp = await loadSharp();
  try {
    const isHeic = (await sharp(file.bytes).metadata()).compression === 'hevc';
    return isHeic ? (await uploads.clean(file)).bytes : file.bytes;
  } catch {
    return file.bytes;
  }
}

/** Drawn afresh, so no script or metadata of the original is ever served. */
export async function asWebp(bytes: Buffer, kind: BrandPictureKind): Promise<Buffer> {
  const sharp = await loadSharp();
  try {
    const picture = sharp(asUtf8(bytes), { failOn: 'error', autoOrient: true, limitInputPixels: MAX_PIXELS });
    const { format } = await picture.metadata();
    if (!FORMATS.includes(format)) throw new Error(format);
    return await picture
      .resize({ ...BRAND_PICTURE_SIZES[kind], fit: 'inside', withoutEnlargement: format !== 'svg' })
      .webp({ quality: 85, lossless: kind === 'logo' })
      .timeout({ seconds: MAX_DECODING_SECONDS })
      .toBuffer();
  } catch {
    throw new AppError('BRAND_PICTURE_INVALID');
  }
}
