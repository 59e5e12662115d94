import type { Brand } from '@pavilion/app-kit';
import { LANGUAGES } from '@pavilion/contract';
import { exportedFile } from '@pavilion/theme';
import { keptFont } from './kept-fonts';
import { shelfReader } from './shelf';

export const LOADED_ID = 'loaded';

export interface KeptBrand {
  /** Whole, so that saving it again loses nothing. */
  exported: { definition: Brand; files: Record<string, string> };
  /** The key of each uploaded font, by its address in the file. */
  fontKeys: Record<string, string>;
}

export interface LoadedBrand {
  brand: Brand;
  exported: KeptBrand['exported'];
}

/** A brand from a file. Stories are written for our own languages and texts, so it keeps to those. */
export const loadedBrand = shelfReader(async ({ exported, fontKeys }: KeptBrand): Promise<LoadedBrand> => {
  const urls = new Map<unknown, string>();
  for (const address of Object.keys(exported.files)) {
    const key = fontKeys[address];
    // A browser tells any other picture by its content.
    const file = new Blob([exportedFile(exported, address)], {
      type: address.endsWith('.svg') ? 'image/svg+xml' : '',
    });
    urls.set(address, (key && (await keptFont(key))?.url) || URL.createObjectURL(file));
  }
  const definition: Brand = JSON.parse(
    JSON.stringify(exported.definition),
    (_, value) => urls.get(value) ?? value,
  );
  const ours = { languages: [...LANGUAGES], defaultLanguage: undefined, texts: undefined, pages: undefined };
  return { brand: { ...definition, ...ours, id: LOADED_ID }, exported };
});
