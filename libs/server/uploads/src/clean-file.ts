import { MAX_UPLOAD_BYTES, type UploadType } from '@pavilion/contract';
import type { Sharp } from 'sharp';
import { AppError } from '@pavilion/runtime';
import type { ReceivedFile } from '@pavilion/http';
import { createConverter } from './converter/converter';
import { type Job, JPEG_QUALITY, MAX_KEPT_PIXELS, MAX_MEGAPIXELS } from './converter/messages';

/** A file whose content was checked and written afresh. */
export interface CleanFile {
  readonly contentType: UploadType;
  readonly bytes: Buffer;
}

const MAX_DECODING_SECONDS = 20;
/** PDF readers look this far from either end for the header and the end mark. */
const PDF_MARGIN_BYTES = 1024;

/** The memory is what a HEIC photo of the most pixels needs. */
const convert = createConverter({ maxMs: 60_000, maxBytes: 1.25 * 2 ** 30 });

const ENCODERS = {
  'image/jpeg': (picture: Sharp) => picture.jpeg({ quality: JPEG_QUALITY }),
  'image/png': (picture: Sharp) => picture.png(),
  'image/webp': (picture: Sharp) => picture.webp({ quality: 85, effort: 2 }),
};

/** Decided before any decoder sees the file, since sharp would also open SVG, TIFF and more. */
function typeOf({ bytes, field }: ReceivedFile): keyof typeof ENCODERS | Job['kind'] {
  const start = bytes.toString('latin1', 0, PDF_MARGIN_BYTES);
  if (start.startsWith('\xff\xd8\xff')) return 'image/jpeg';
  if (start.startsWith('\x89PNG')) return 'image/png';
  if (/^RIFF.{4}WEBP/s.test(start)) return 'image/webp';
  if (/^(?:\xef\xbb\xbf)?\s*%PDF-\d/.test(start)) return 'pdf';
  if (/^.{4}ftyp(?:hei[cx]|hev[cx]|m[is]f1)/s.test(start)) return 'heic';
  throw new AppError(bytes.length === 0 ? 'FILE_EMPTY' : 'FILE_TYPE_UNSUPPORTED', { field });
}

async function redrawn({ bytes, field }: ReceivedFile, type: keyof typeof ENCODERS): Promise<Buffer> {
  // Loaded at the first picture, which spares every command and every start its native library.
  const { default: sharp } = await import('sharp');
  sharp.cache(false);
  const damaged = (): never => {
    throw new AppError('FILE_DAMAGED', { field });
  };
  // Some phones write JPEGs that draw a warning and are perfectly readable.
  const picture = sharp(bytes, { failOn: 'error', autoOrient: true, limitInputPixels: false });
  const { width, height } = (await picture.metadata().catch(damaged)).autoOrient;
  if (width * height > MAX_MEGAPIXELS * 1_000_000)
    throw new AppError('FILE_TOO_MANY_PIXELS', { field, megapixels: MAX_MEGAPIXELS });

  const scale = Math.sqrt(MAX_KEPT_PIXELS / (width * height));
  if (scale < 1) picture.resize({ width: Math.ceil(width * scale) });
  return ENCODERS[type](picture).timeout({ seconds: MAX_DECODING_SECONDS }).toBuffer().catch(damaged);
}

async function converted({ bytes, field }: ReceivedFile, kind: Job['kind']): Promise<CleanFile> {
  if (kind === 'pdf' && !bytes.subarray(-PDF_MARGIN_BYTES).includes('%%EOF'))
    throw new AppError('FILE_DAMAGED', { field });
  const result = await convert({ kind, bytes });
  if ('refusal' in result) {
    const limit = result.refusal === 'FILE_TOO_MANY_PIXELS' && { megapixels: MAX_MEGAPIXELS };
    throw new AppError(result.refusal, { field, ...limit });
  }
  // Objects that came packed can be far larger when written out.
  if (kind === 'pdf' && result.bytes.length > 2 * MAX_UPLOAD_BYTES)
    throw new AppError('FILE_TOO_COMPLEX', { field });
  return { contentType: result.contentType, bytes: Buffer.from(result.bytes) };
}

/** Every file comes out without metadata, a picture upright, and a PDF open to anyone who may see it. */
export async function cleanFile(file: ReceivedFile): Promise<CleanFile> {
  const type = typeOf(file);
  if (type === 'heic' || type === 'pdf') return converted(file, type);
  return { contentType: type, bytes: await redrawn(file, type) };
}
