import { saveFile } from '@pavilion/api-client';
import type { Brand } from '@pavilion/app-kit';
import { BRAND_EXPORT } from '@pavilion/contract/studio';
import { FONT_FIELDS, isUploaded, type BrandTheme } from '@pavilion/theme';
import type { KeptBrand } from './loaded-brand';

const base64Of = (file: Blob): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split('base64,')[1] ?? '');
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });

function filesOf(brand: Brand): string[] {
  const { logos, icon, heroArt, sharePicture, bannerArt, badges = [], pages = {}, texts = {} } = brand;
  const words = [pages, texts].flatMap(Object.values).flatMap(Object.values<string>);
  const pictures = [
    logos.dark,
    logos.light,
    icon,
    heroArt,
    sharePicture,
    ...bannerArt,
    ...badges.map(({ image }) => image),
  ];
  return [...pictures.filter((url) => url !== undefined), ...words];
}

/** Saves the brand in this theme, as the studio exports one. A loaded brand has its files already. */
export async function saveBrand(source: Brand | KeptBrand['exported'], theme: BrandTheme): Promise<void> {
  const exported = 'definition' in source ? source : { definition: source, files: {} };
  const fonts = FONT_FIELDS.map((field) => theme[field])
    .filter(isUploaded)
    .map(({ url }) => url);
  const files: Record<string, string> = { ...exported.files };
  const addresses = new Map<unknown, string>();
  for (const url of new Set([...fonts, ...('definition' in source ? [] : filesOf(source))])) {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`Storybook could not fetch ${url}.`);
    const file = await response.blob();
    const kind = fonts.includes(url) ? 'woff2' : /\/(\w+)/.exec(file.type)?.[1];
    const address = `/playground/${Object.keys(files).length}.${kind}`;
    addresses.set(url, address);
    files[address] = await base64Of(file);
  }
  const saved = { ...BRAND_EXPORT, ...exported, definition: { ...exported.definition, theme }, files };
  const text = JSON.stringify(saved, (_, value) => addresses.get(value) ?? value, 2);
  saveFile(new File([text], `${exported.definition.id}.brand.json`));
}
