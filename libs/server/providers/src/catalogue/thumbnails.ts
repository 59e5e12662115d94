import { MINUTE_MS } from '@pavilion/contract';
import { callOut, causeOf } from '@pavilion/outbound';
import type { Platform } from '@pavilion/ports';
import { AppError } from '@pavilion/runtime';
import { sha256 } from '@pavilion/vault';
import { tablesOf } from '../tables';

const BOUNDS = { timeoutMs: 8000, maxBytes: 4 * 2 ** 20 };
const MAX_PIXELS = 16_000_000;
const SIDE_PX = 400;
const MAX_FETCHING = 64;
const FAILURE_MS = 10 * MINUTE_MS;
/** JPEG, PNG, GIF or WebP. Asked before any decoder sees the file, since sharp would also open SVG. */
const RASTER = /^(\xff\xd8\xff|\x89PNG|GIF8|RIFF.{4}WEBP)/s;

export const thumbnailKeyOf = (url: string): string => sha256(url).slice(0, 32);

async function redrawn(url: string): Promise<Buffer> {
  const { status, body } = await callOut(url, BOUNDS);
  if (status !== 200) throw new Error(`status ${status}`);
  if (!RASTER.test(body.toString('latin1', 0, 12))) throw new Error('it is not a JPEG, PNG, GIF or WebP');
  const { default: sharp } = await import('sharp');
  return sharp(body, { limitInputPixels: MAX_PIXELS })
    .resize(SIDE_PX, SIDE_PX, { fit: 'inside', withoutEnlargement: true })
    .webp({ quality: 80 })
    .toBuffer();
}

/** A game's picture as WebP. Each is fetched once, when first shown, and only from an address in a catalogue. */
export function createThumbnails({ database, clock, log }: Platform): (key: string) => Promise<Buffer> {
  const db = tablesOf(database.db);
  const fetching = new Map<string, Promise<Buffer>>();
  const failedUntil = new Map<string, number>();

  async function copy(key: string, url: string): Promise<Buffer> {
    const image = await redrawn(url).catch((error: unknown) => {
      failedUntil.set(key, clock.now() + FAILURE_MS);
      log.warn({ url, cause: causeOf(error) }, "a game's picture could not be copied");
      throw new AppError('NOT_FOUND');
    });
    failedUntil.delete(key);
    await db.updateTable('provider_thumbnails').set({ image }).where('key', '=', key).execute();
    return image;
  }

  return async (key) => {
    const row = await db
      .selectFrom('provider_thumbnails')
      .selectAll()
      .where('key', '=', key)
      .executeTakeFirst();
    if (row?.image) return Buffer.from(row.image);
    if (!row || (failedUntil.get(key) ?? 0) > clock.now()) throw new AppError('NOT_FOUND');
    if (!fetching.has(key) && fetching.size >= MAX_FETCHING) throw new AppError('TRY_AGAIN');
    const image = fetching.get(key) ?? copy(key, row.url).finally(() => fetching.delete(key));
    fetching.set(key, image);
    return image;
  };
}
