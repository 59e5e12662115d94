import { DAY_MS } from '@pavilion/contract';
import { BRAND_PICTURE_SIZES, type BrandPictureKind } from '@pavilion/contract/site';
import { siteRoutes } from '@pavilion/contract/site/schemas';
import type { Api, ReceivedFile } from '@pavilion/http';
import type { Platform } from '@pavilion/ports';
import { AppError } from '@pavilion/runtime';
import type { Uploads } from '@pavilion/uploads';
import type { FastifyRequest } from 'fastify';
import type { BrandFiles } from './brand-files';
import type { BrandStore } from './brand-store';
import { tablesOf } from './tables';

const PATH = '/api/pictures/';
const FORMATS = ['png', 'jpeg', 'webp', 'svg'];
const MAX_PIXELS = 50_000_000;
const MAX_DECODING_SECONDS = 20;
/** Time to finish the form that a picture was uploaded for. */
const KEPT_UNUSED_MS = DAY_MS;

/** A site hosted on another origin needs the server's name before an uploaded picture's path. */
export const addressFor = ({ headers, protocol, host }: FastifyRequest, picture: string): string =>
  headers.origin && picture.startsWith(PATH) ? `${protocol}://${host}${picture}` : picture;

/** Drawn afresh as WebP, so no script or metadata of the original is ever served. */
async function redrawn(file: ReceivedFile, kind: BrandPictureKind, uploads: Uploads): Promise<Buffer> {
  const { default: sharp } = await import('sharp');
  try {
    // sharp reads the header of a HEIC photo, but not its pixels.
    const isHeic = (await sharp(file.bytes).metadata()).compression === 'hevc';
    const { bytes } = isHeic ? await uploads.clean(file) : file;
    const picture = sharp(bytes, { failOn: 'error', autoOrient: true, limitInputPixels: MAX_PIXELS });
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

export function registerPictureRoutes(
  api: Api,
  store: BrandStore,
  stored: BrandFiles,
  { database, clock, uploads }: Platform,
): void {
  const db = tablesOf(database.db);

  async function dropUnused(brandId: string): Promise<void> {
    const { overrides, banners } = (await store.current(brandId)).settings;
    const inUse = [overrides.logoUrl ?? '', ...banners.map(({ image }) => image)];
    const names = inUse.map((address) => address.split(PATH).at(-1) ?? '');
    await db
      .deleteFrom('brand_pictures')
      .where('brand_id', '=', brandId)
      .where('uploaded_at', '<', new Date(clock.now() - KEPT_UNUSED_MS))
      .where('name', 'not in', names)
      .execute();
  }

  api.route(siteRoutes.uploadBrandPicture, async ({ params: { brandId }, body, files }) => {
    await dropUnused(brandId);
    return { url: await stored.put(brandId, 'webp', await redrawn(files.picture, body.kind, uploads)) };
  });
}
