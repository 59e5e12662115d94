import { join } from 'node:path';
import { BrandInputError, drawBrand, prepareLogo, readName } from '@pavilion/brand-art';
import { parseColour } from '@pavilion/theme';
import { format, resolveConfig } from 'prettier';
import { readFeatures } from './features';
import { readLogoBytes } from './logo-bytes';
import { brandSource, mainSource, projectSource, type BrandPlan } from './sources';
import { checkIdIsFree } from './taken-names';

export interface BrandRequest {
  name: string;
  accent: string;
  logo?: string;
  features?: string[];
}

export interface NewBrand extends BrandPlan {
  /** By their paths inside the brand's folder. */
  files: Map<string, string | Buffer>;
}

type Assets = Record<string, [stem: string, content: string | Buffer]>;

function readAccent(text: string): string {
  const accent = parseColour(text);
  if (accent) return accent;
  throw new BrandInputError(
    'accent',
    `${JSON.stringify(text)} is not an opaque colour. Try 19c37d, teal or "rgb(25 195 125)".`,
  );
}

async function assetsOf({ id, name, accent }: BrandPlan, logoPath: string | undefined): Promise<Assets> {
  const theme = { accent };
  const given =
    logoPath === undefined
      ? undefined
      : await prepareLogo({ name: logoPath, bytes: await readLogoBytes(logoPath) }, theme);
  const { logos, icon, heroArt, bannerArt } = drawBrand({ id, name, theme });
  const [inplay = '', exchange = '', demo = '', control = ''] = bannerArt;
  return {
    bannerControl: ['banner-control', control],
    bannerDemo: ['banner-demo', demo],
    bannerExchange: ['banner-exchange', exchange],
    bannerInPlay: ['banner-inplay', inplay],
    heroArt: ['hero', heroArt],
    icon: ['icon', given?.icon ?? icon],
    logoDark: ['logo-dark', given?.dark ?? logos.dark],
    logoLight: ['logo-light', given?.light ?? logos.light],
  };
}

/** Checks a request and makes all of the brand's files in memory. It writes nothing. */
export async function makeBrand(root: string, request: BrandRequest): Promise<NewBrand> {
  const plan = {
    ...readName(request.name),
    accent: readAccent(request.accent),
    features: readFeatures(request.features),
  };
  checkIdIsFree(root, plan.id);

  const files: NewBrand['files'] = new Map();
  const fileNames: Record<string, string> = {};
  for (const [variable, [stem, content]] of Object.entries(await assetsOf(plan, request.logo))) {
    fileNames[variable] = `${stem}.${typeof content === 'string' ? 'svg' : 'png'}`;
    files.set(`src/assets/${fileNames[variable]}`, content);
  }

  const style = await resolveConfig(join(root, 'package.json'));
  const sources = {
    'project.json': projectSource(plan),
    'tsconfig.json': '{ "extends": "../../tsconfig.web.json" }',
    'src/brand.ts': brandSource(plan, fileNames),
    'src/main.tsx': mainSource(plan),
  };
  for (const [filepath, source] of Object.entries(sources)) {
    files.set(filepath, await format(source, { ...style, filepath }));
  }
  return { ...plan, files };
}
