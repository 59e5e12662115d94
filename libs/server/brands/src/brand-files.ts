import { createHash } from 'node:crypto';
import { extname } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { siteRoutes } from '@pavilion/contract/site/schemas';
import type { Db } from '@pavilion/database';
import { acceptsEncoding, type Api } from '@pavilion/http';
import type { Platform } from '@pavilion/ports';
import { AppError } from '@pavilion/runtime';
import { tablesOf } from './tables';

const NAME_LENGTH = 32;
const PICTURES = '/api/pictures/';
const OTHERS = '/api/brand-files/';

const KINDS = {
  webp: { path: PICTURES, type: 'image/webp' },
  /** Only what Pavilion drew itself, since an SVG can hold a script. */
  svg: { path: PICTURES, type: 'image/svg+xml' },
  woff2: { path: OTHERS, type: 'font/woff2' },
  json: { path: OTHERS, type: 'application/json' },
} as const;
export type FileKind = keyof typeof KINDS;

/** A brand's pictures, fonts, pages and texts. Each is named by its content, so that an address never changes meaning. */
export interface BrandFiles {
  /** Returns its address. */
  put(brandId: string, kind: FileKind, content: Buffer | string): Promise<string>;
  /** Undefined for an address that is not a stored file's. */
  read(address: string): Promise<Buffer | undefined>;
}

/** Undefined for an address that is not a stored file's. */
export const storedNameOf = (address: string): string | undefined =>
  [PICTURES, OTHERS].some((path) => address.startsWith(path)) ? address.split('/').at(-1) : undefined;

const kindOf = (name: string): (typeof KINDS)[FileKind] => KINDS[extname(name).slice(1) as FileKind];

export const addressOf = (name: string): string => kindOf(name).path + name;

export const isDrawing = (address: string): boolean =>
  address.startsWith(PICTURES) && address.endsWith('.svg');

/** `put`, for use inside a transaction too. */
export async function putFile(
  db: Db,
  clock: Platform['clock'],
  brandId: string,
  kind: FileKind,
  content: Buffer | string,
): Promise<string> {
  const bytes = Buffer.from(content);
  const hash = createHash('sha256').update(brandId).update(bytes).digest('hex');
  const name = `${hash.slice(0, NAME_LENGTH)}.${kind}`;
  await tablesOf(db)
    .insertInto('brand_pictures')
    .values({ name, brand_id: brandId, bytes, uploaded_at: clock.date() })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ uploaded_at: clock.date() }))
    .execute();
  return addressOf(name);
}

/** `read`, for use inside a transaction too. */
export async function readFile(db: Db, address: string): Promise<Buffer | undefined> {
  const name = storedNameOf(address);
  if (!name) return undefined;
  const found = tablesOf(db).selectFrom('brand_pictures').select('bytes').where('name', '=', name);
  return (await found.executeTakeFirst())?.bytes;
}

export const createBrandFiles = ({ database, clock }: Platform): BrandFiles => ({
  put: (brandId, kind, content) => putFile(database.db, clock, brandId, kind, content),
  read: (address) => readFile(database.db, address),
});

export function registerFileRoutes(api: Api, files: BrandFiles): void {
  for (const route of [siteRoutes.brandPicture, siteRoutes.brandFile])
    api.route(route, async ({ params: { name }, request, reply }) => {
      const body = await files.read(OTHERS + name);
      if (!body) throw new AppError('NOT_FOUND');
      void reply.header('cache-control', 'public, max-age=31536000, immutable');
      const kind = kindOf(name);
      const file = { body, contentType: kind.type, fileName: name };
      // The others are compressed already. A drawn hero is the landing page's largest paint.
      if (kind !== KINDS.svg && kind !== KINDS.json) return file;
      void reply.header('vary', 'accept-encoding, origin');
      if (!acceptsEncoding(request, 'gzip')) return file;
      void reply.header('content-encoding', 'gzip');
      return { ...file, body: await promisify(gzip)(body) };
    });
}
