import type { BrandDefinition } from '@pavilion/contract';
import sharp, { type Sharp } from 'sharp';
import { BrandBuildError } from './build-error';
import type { Files } from './bundle';
import { tag } from './document';

export const ICON_TAGS = [
  tag('link', { rel: 'icon', href: '/favicon.png', type: 'image/png' }),
  tag('link', { rel: 'apple-touch-icon', href: '/apple-touch-icon.png' }),
];

export const MANIFEST_TAG = tag('link', { rel: 'manifest', href: '/manifest.webmanifest' });

/** A launcher may crop an icon to the circle in its middle, so the mark keeps this far from each edge. */
const MASK_MARGIN = 0.16;

export async function renderIcons(brand: BrandDefinition, files: Files, background: string): Promise<Files> {
  const source = files.get(brand.icon.slice(1));
  if (!source) throw new BrandBuildError('icon: must be a picture that brand.ts imports.');

  const square = (size: number): Sharp =>
    sharp(Buffer.from(source)).resize(size, size, { fit: 'contain', background: 'transparent' }).png();
  async function padded(size: number): Promise<Buffer> {
    const input = await square(Math.round(size * (1 - 2 * MASK_MARGIN))).toBuffer();
    const canvas = sharp({ create: { width: size, height: size, channels: 3, background } });
    return canvas.composite([{ input }]).png().toBuffer();
  }

  const manifest = {
    name: brand.name,
    short_name: brand.name,
    start_url: '/',
    display: 'standalone',
    background_color: background,
    theme_color: background,
    icons: [
      { src: '/icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: '/icon-512.png', sizes: '512x512', type: 'image/png' },
      { src: '/icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  };
  try {
    return new Map<string, string | Buffer>([
      ['favicon.png', await square(64).toBuffer()],
      ['icon-192.png', await square(192).toBuffer()],
      ['icon-512.png', await square(512).toBuffer()],
      ['icon-maskable.png', await padded(512)],
      ['apple-touch-icon.png', await padded(180)],
      ['manifest.webmanifest', JSON.stringify(manifest, null, 2)],
    ]);
  } catch (error) {
    throw new BrandBuildError(`icon: cannot be read as a picture (${(error as Error).message.trim()}).`);
  }
}
