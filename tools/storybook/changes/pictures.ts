import sharp, { type Region, type Sharp } from 'sharp';
import type { Change } from './find-changes';

const MARGIN = 16;
/** Pixels are read as numbers whose lowest byte is red. */
const MAGENTA = 0xffff00ff;
const OPAQUE = 0xff000000;

interface Size {
  width: number;
  height: number;
}

export interface Pictures {
  files: Partial<Record<'before' | 'after' | 'difference', Sharp>>;
  changedPixels: number;
}

/** A story that grew is compared with nothing where the other ends. */
async function pixelsOf(png: Buffer, { width, height }: Size): Promise<Uint32Array> {
  const own = await sharp(png).metadata();
  const room = { right: width - own.width, bottom: height - own.height, background: 'transparent' };
  const bytes = await sharp(png).ensureAlpha().extend(room).raw().toBuffer();
  return new Uint32Array(Uint8Array.from(bytes).buffer);
}

/** Leaves out the empty page to the right and below, where a lone button would be lost. */
function drawnRegion(layers: Uint32Array[], { width, height }: Size): Region {
  let [right, bottom] = [0, 0];
  for (const pixels of layers) {
    const page = pixels.at(-1);
    for (let at = 0; at < pixels.length; at++) {
      if (pixels[at] === page) continue;
      right = Math.max(right, at % width);
      bottom = Math.max(bottom, Math.floor(at / width));
    }
  }
  return {
    left: 0,
    top: 0,
    width: Math.min(width, right + MARGIN),
    height: Math.min(height, bottom + MARGIN),
  };
}

/** A dark grey, from the pixel's green. */
const dimmed = (pixel: number): number => OPAQUE + (((pixel >>> 8) & 0xff) >>> 2) * 0x010101;

/** A change's pictures, cut alike. In the difference, what changed is magenta and the rest is dim. */
export async function picturesOf(change: Change): Promise<Pictures> {
  const pngs = [change.before?.png, change.after?.png];
  const sizes = await Promise.all(pngs.flatMap((png) => (png ? sharp(png).metadata() : [])));
  const size = {
    width: Math.max(...sizes.map(({ width }) => width)),
    height: Math.max(...sizes.map(({ height }) => height)),
  };
  const [before, after] = await Promise.all(pngs.map((png) => png && pixelsOf(png, size)));

  let changedPixels = 0;
  const difference =
    before &&
    after?.map((pixel, at) => {
      if (pixel === before[at]) return dimmed(pixel);
      changedPixels += 1;
      return MAGENTA;
    });
  const layers = Object.entries({ before, after, difference }).flatMap(([name, pixels]) =>
    pixels ? [{ name, pixels }] : [],
  );
  const region = drawnRegion(
    layers.map(({ pixels }) => pixels),
    size,
  );
  const files = layers.map(({ name, pixels }) => [
    name,
    sharp(Buffer.from(pixels.buffer), { raw: { ...size, channels: 4 } }).extract(region),
  ]);
  return { files: Object.fromEntries(files), changedPixels };
}
