import { prepareLogo } from '@pavilion/brand-art';
import type { BrandDefinition } from '@pavilion/contract';
import { siteRoutes } from '@pavilion/contract/site/schemas';
import type { Api } from '@pavilion/http';
import type { Platform } from '@pavilion/ports';
import { AppError } from '@pavilion/runtime';
import type { ThemeMode } from '@pavilion/theme';
import type { FastifyRequest } from 'fastify';
import { type BrandFiles, storedNameOf } from './brand-files';
import type { BrandStore } from './brand-store';
import { asWebp, decodable } from './redraw-picture';

/** A site hosted on another origin needs the server's name before an uploaded picture's path. */
export const addressFor = ({ headers, protocol, host }: FastifyRequest, picture: string): string =>
  headers.origin && storedNameOf(picture) ? `${protocol}://${host}${picture}` : picture;

async function readableLogo(bytes: Buffer, { theme }: BrandDefinition, mode?: ThemeMode): Promise<Buffer> {
  const logo = await prepareLogo({ name: '', bytes }, theme).catch(() => {
    throw new AppError('BRAND_PICTURE_INVALID');
  });
  return logo[mode ?? logo.forBoth];
}

export function registerPictureRoutes(
  api: Api,
  store: BrandStore,
  stored: BrandFiles,
  { uploads }: Platform,
): void {
  api.route(siteRoutes.uploadBrandPicture, async ({ params: { brandId }, body: { kind, mode }, files }) => {
    const { draft } = await store.current(brandId);
    const bytes = await decodable(files.picture, uploads);
    const picture = kind === 'logo' ? await readableLogo(bytes, draft, mode) : bytes;
    return { url: await stored.put(brandId, 'webp', await asWebp(picture, kind)) };
  });
}
