import type { BrandDefinition } from '@pavilion/contract';
import type { Sharp } from 'sharp';
import { tag } from './document';
import { lookOf } from './look';

export const ICON_TAGS = [
  tag('link', { rel: 'icon', href: '/favicon.png', type: 'image/png' }),
  tag('link', { rel: 'apple-touch-icon', href: '/apple-touch-icon.png' }),
];

export const MANIFEST_TAG = tag('link', { rel: 'manifest', href: '/manifest.webmanifest' });

export const SHARE_PICTURE = { name: 'share.jpg', width: 1200, height: 630 } as const;
const SHARED_LOGO = { width: 640, height: 180 };
const BRIGHTNESS_UNDER_LOGO = 0.5;

/** A launcher may crop an icon to the circle in its middle, so the mark keeps this far from each edge. */
const MASK_MARGIN = 0.16;

/** Gives the bytes of a picture that the definition names. */
type Read = (address: string) => Promise<Uint8Array>;
type Draw = (brand: BrandDefinition, read: Read) => Promise<Buffer>;

const opened = async (bytes: Uint8Array): Promise<Sharp> => (await import('sharp')).default(bytes);

async function canvas(width: number, height: number, brand: BrandDefinition): Promise<Sharp> {
  const { default: sharp } = await import('sharp');
  return sharp({ create: { width, height, channels: 3, background: lookOf(brand).background } });
}

const square =
  (size: number): Draw =>
  async ({ icon }, read) =>
    (await opened(await read(icon)))
      .resize(size, size, { fit: 'contain', background: 'transparent' })
      .png()
      .toBuffer();

const padded =
  (size: number): Draw =>
  async (brand, read) => {
    const input = await square(Math.round(size * (1 - 2 * MASK_MARGIN)))(brand, read);
    return (await canvas(size, size, brand)).composite([{ input }]).png().toBuffer();
  };

/** The brand's own, or else its logo in the middle of its dimmed hero. */
const share: Draw = async (brand, read) => {
  const { width, height } = SHARE_PICTURE;
  const { sharePicture, heroArt, logos } = brand;
  const layers: Sharp[] = [];
  if (sharePicture) layers.push((await opened(await read(sharePicture))).resize(width, height));
  else {
    if (heroArt)
      layers.push(
        (await opened(await read(heroArt)))
          .resize(width, height)
          .modulate({ brightness: BRIGHTNESS_UNDER_LOGO }),
      );
    layers.push((await opened(await read(logos.dark))).resize({ ...SHARED_LOGO, fit: 'inside' }));
  }
  const drawn = await Promise.all(layers.map(async (layer) => ({ input: await layer.png().toBuffer() })));
  return (await canvas(width, height, brand)).composite(drawn).jpeg({ quality: 85 }).toBuffer();
};

/** The pictures at the root of every site, by name. */
export const PICTURES: ReadonlyMap<string, Draw> = new Map([
  ['favicon.png', square(64)],
  ['icon-192.png', square(192)],
  ['icon-512.png', square(512)],
  ['icon-maskable.png', padded(512)],
  ['apple-touch-icon.png', padded(180)],
  [SHARE_PICTURE.name, share],
]);

export function manifestOf(brand: BrandDefinition): string {
  const { background } = lookOf(brand);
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
  return JSON.stringify(manifest, null, 2);
}
