import type { UploadedFont } from '@pavilion/theme';
import { keep, shelfReader } from './shelf';

const MAX_NAME_LENGTH = 60;
const keys = new Map<string, string>();

/** Empty for a font in a brand app’s source. */
export const keyOfFont = ({ url }: UploadedFont): string => keys.get(url) ?? '';

export const keptFont = shelfReader(({ name, file }: { name: string; file: Blob }, key): UploadedFont => {
  const url = URL.createObjectURL(file);
  keys.set(url, key);
  return { name, url };
});

export async function keepFont(file: File): Promise<UploadedFont> {
  if ((await file.slice(0, 4).text()) !== 'wOF2')
    throw new Error('This is not a WOFF2 font. Convert it, and try again.');
  await new FontFace('Trial', await file.arrayBuffer()).load().catch(() => {
    throw new Error('This font is damaged: the browser cannot read it.');
  });
  const name = file.name.replace(/\.woff2$/i, '').slice(0, MAX_NAME_LENGTH) || 'Uploaded font';
  const font = await keptFont(await keep({ name, file }));
  if (!font) throw new Error('This browser could not keep the font.');
  return font;
}
