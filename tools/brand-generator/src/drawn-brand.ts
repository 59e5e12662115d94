import { BrandInputError, drawBrand, prepareLogo, readName, STARTING_THEMES } from '@pavilion/brand-art';
import { BANNER_PICTURES, type FeatureId, type Focus, FOCUSES, focusOf } from '@pavilion/contract';
import { parseColour } from '@pavilion/theme';
import { readFeatures } from './features';
import { readGivenFile } from './given-file';
import type { BrandPlan, BrandRequest } from './plan';

const MAX_MEGABYTES = 20;

function readAccent(text: string | undefined): string {
  if (text === undefined)
    throw new BrandInputError('accent', 'give the brand a colour, as in --accent 19c37d.');
  const accent = parseColour(text);
  if (accent) return accent;
  throw new BrandInputError(
    'accent',
    `${JSON.stringify(text)} is not an opaque colour. Try 19c37d, teal or "rgb(25 195 125)".`,
  );
}

function readFocus(text: string | undefined, features: FeatureId[]): Focus {
  const asked = FOCUSES.find((focus) => focus === text?.trim().toLowerCase());
  if (text !== undefined && !asked)
    throw new BrandInputError(
      'focus',
      `there is no ${JSON.stringify(text)}. Choose from ${FOCUSES.join(', ')}.`,
    );
  const needed = asked === 'casino' ? 'casino' : 'sports-exchange';
  if (asked && !features.includes(needed))
    throw new BrandInputError('focus', `${asked} needs the ${needed} feature.`);
  return focusOf({ focus: asked, features, homeOrder: [] });
}

/** A brand from a name and a colour, with its pictures drawn. */
export async function drawnBrand(request: BrandRequest): Promise<BrandPlan> {
  const { id, name } = readName(request.name ?? '');
  const accent = readAccent(request.accent);
  const features = readFeatures(request.features);
  const focus = readFocus(request.focus, features);
  const theme = { accent, ...STARTING_THEMES[focus] };
  const { logo } = request;
  const given =
    logo === undefined
      ? undefined
      : await prepareLogo(
          { name: logo, bytes: await readGivenFile('logo', logo, MAX_MEGABYTES * 1e6) },
          theme,
        );
  const art = drawBrand({ id, name, theme, focus });

  const assets: BrandPlan['assets'] = new Map();
  function kept(stem: string, content: string | Buffer): string {
    const file = `${stem}.${typeof content === 'string' ? 'svg' : 'png'}`;
    assets.set(file, content);
    return file;
  }
  const fields = {
    id,
    name,
    logos: {
      dark: kept('logo-dark', given?.dark ?? art.logos.dark),
      light: kept('logo-light', given?.light ?? art.logos.light),
    },
    icon: kept('icon', given?.icon ?? art.icon),
    heroArt: kept('hero', art.heroArt),
    bannerArt: art.bannerArt.map((picture, index) => kept(`banner-${BANNER_PICTURES[index]}`, picture)),
    focus,
    theme,
    // Their rates of exchange are samples, which an operator must choose to use.
    gateways: [],
    copyrightYear: new Date().getUTCFullYear(),
    features,
  };
  return { fields, assets, leftBehind: [] };
}
