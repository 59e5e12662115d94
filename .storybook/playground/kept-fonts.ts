import type { UploadedFont } from '@pavilion/theme';
import { keep, shelfReader } from './shelf';

const MAX_NAME_LENGTH = 60;
const keys = new Map<string, string>();

/** Empty for a font in a brand app’s source. */
export const keyOfFont = ({ url }: UploadedFont): string => keys.get(url) ?? '';

export const keptFont = shelfReader(
  ({ file, ...facts }: Omit<UploadedFont, 'url'> & { file: Blob }, key): UploadedFont => {
    const url = URL.createObjectURL(file);
    keys.set(url, key);
    return { ...facts, url };
  },
);

/** Found by setting some text in it. The studio's server reads the same from the file. */
function traitsOf(face: FontFace): Pick<UploadedFont, 'isTabular' | 'lacksBold'> {
  const trial = document.body.appendChild(document.createElement('span'));
  const widthOf = (text: string, weight = 400): number => {
    trial.style.cssText = `position:fixed;font:${weight} 100px ${face.family};font-variant-numeric:tabular-nums`;
    trial.textContent = text;
    return trial.getBoundingClientRect().width;
  };
  document.fonts.add(face);
  const isTabular = new Set([...'0123456789'].map((digit) => widthOf(digit))).size === 1;
  const lacksBold = widthOf('Bold') === widthOf('Bold', 700);
  document.fonts.delete(face);
  trial.remove();
  return { isTabular, lacksBold };
}

export async function keepFont(file: File): Promise<UploadedFont> {
  if ((await file.slice(0, 4).text()) !== 'wOF2')
    throw new Error('This is not a WOFF2 font. Convert it, and try again.');
  const face = await new FontFace('Trial', await file.arrayBuffer(), { weight: '100 900' })
    .load()
    .catch(() => {
      throw new Error('This font is damaged: the browser cannot read it.');
    });
  const name = file.name.replace(/\.woff2$/i, '').slice(0, MAX_NAME_LENGTH) || 'Uploaded font';
  const font = await keptFont(await keep({ name, file, ...traitsOf(face) }));
  if (!font) throw new Error('This browser could not keep the font.');
  return font;
}
