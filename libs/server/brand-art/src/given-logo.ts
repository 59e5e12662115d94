import { roleColours, type BrandTheme, type ThemeMode } from '@pavilion/theme';
import { wcagContrast } from 'culori';
import { loadSharp } from './load-sharp';
import { type LogoFile, readLogoFile, refuseLogo } from './logo-file';

/** Four times the height at which the header shows it. */
const LOGO_PX = { height: 128, width: 720 };
const ICON_PX = 512;
const PLATE_MARGIN = 0.18;
/** A logo is lost on a surface when over this share of it has under this contrast, which is WCAG's for graphics. */
const LOST = { share: 0.3, contrast: 3 };

export interface GivenLogo {
  dark: Buffer;
  light: Buffer;
  /** None for a wide logo, which is a wordmark, and too small to read in a square. */
  icon?: Buffer;
}

interface PreparedLogo extends GivenLogo {
  /** Where one picture must serve both themes: the one on a plate, which shows on any surface. */
  forBoth: ThemeMode;
}

interface Ink {
  colours: { mode: 'rgb'; r: number; g: number; b: number }[];
  /** It brings its own background, as a JPEG must. */
  isOpaque: boolean;
}

async function inkOf(picture: Buffer): Promise<Ink> {
  const sharp = await loadSharp();
  // Sampled and not averaged, which would fade a hairline to nothing.
  const pixels = await sharp(picture)
    .resize(128, 128, { fit: 'fill', kernel: 'nearest' })
    .ensureAlpha()
    .raw()
    .toBuffer();
  const colours: Ink['colours'] = [];
  for (let at = 0; at < pixels.length; at += 4) {
    const [r = 0, g = 0, b = 0, alpha = 0] = [...pixels.subarray(at, at + 4)].map((channel) => channel / 255);
    if (alpha > 0.5) colours.push({ mode: 'rgb', r, g, b });
  }
  return { colours, isOpaque: colours.length === pixels.length / 4 };
}

const lostShare = ({ colours }: Ink, background: string): number =>
  colours.filter((colour) => wcagContrast(colour, background) < LOST.contrast).length / colours.length;

/** Puts a picture on a plate with round corners. */
async function onPlate(picture: Buffer, background: string): Promise<Buffer> {
  const sharp = await loadSharp();
  const { width, height } = await sharp(picture).metadata();
  const margin = Math.ceil(Math.min(width, height) * PLATE_MARGIN);
  const [plateWidth, plateHeight] = [width + 2 * margin, height + 2 * margin];
  const plate = `<svg xmlns="http://www.w3.org/2000/svg" width="${plateWidth}" height="${plateHeight}"><rect width="100%" height="100%" rx="${margin * 1.4}" fill="${background}"/></svg>`;
  return sharp(Buffer.from(plate))
    .composite([{ input: picture }])
    .png()
    .toBuffer();
}

async function cornerColour(picture: Buffer): Promise<string> {
  const sharp = await loadSharp();
  const pixel = await sharp(picture).extract({ left: 0, top: 0, width: 1, height: 1 }).raw().toBuffer();
  return `#${pixel.toString('hex', 0, 3)}`;
}

/** Makes one file serve both themes and the icon. Its colours are never changed: where it would be lost, it gets a plate. */
export async function prepareLogo(file: LogoFile, theme: BrandTheme): Promise<PreparedLogo> {
  const sharp = await loadSharp();
  const whole = await readLogoFile(file);
  const trimmed = await sharp(whole)
    .trim({ threshold: 20 })
    .png()
    .toBuffer()
    .catch(() => whole);
  const ink = await inkOf(trimmed);
  if (ink.colours.length === 0) throw refuseLogo(file, 'shows nothing');
  const ownBackground = (await inkOf(whole)).isOpaque ? await cornerColour(whole) : undefined;

  const forMode = async (mode: ThemeMode): Promise<Buffer> => {
    if (ownBackground) return onPlate(trimmed, ownBackground);
    const { surface, text } = roleColours(theme, mode);
    const lost = lostShare(ink, surface);
    return lost > LOST.share && lostShare(ink, text) < lost ? onPlate(trimmed, text) : trimmed;
  };
  const [dark, light] = await Promise.all([forMode('dark'), forMode('light')]);
  const forHeader = (picture: Buffer): Promise<Buffer> =>
    sharp(picture)
      .resize({ ...LOGO_PX, fit: 'inside' })
      .png({ palette: true })
      .toBuffer();
  const { width, height } = await sharp(trimmed).metadata();
  return {
    forBoth: light === trimmed ? 'dark' : 'light',
    dark: await forHeader(dark),
    light: await forHeader(light),
    icon:
      width > 2 * height
        ? undefined
        : await sharp(dark)
            .resize(ICON_PX, ICON_PX, { fit: 'contain', background: 'transparent' })
            .png({ palette: true })
            .toBuffer(),
  };
}
