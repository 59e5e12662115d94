import type { BrandTexts } from '@pavilion/ports';
import type { Studio } from '../studio/context';
import { jsonReader } from './json-reader';
import { flatten } from './text-files';

/** For what the server itself writes to players. As on the site, a file that cannot be read leaves our words. */
export const brandTextsOf =
  (studio: Studio): BrandTexts =>
  async ({ id, texts }, languages, namespace, key) => {
    const readJson = jsonReader(studio, studio.platform.database.db, id);
    for (const address of new Set(languages.flatMap((language) => texts?.[language]?.[namespace] ?? []))) {
      const text = flatten(await readJson(address).catch(() => undefined)).get(key);
      if (text) return text;
    }
    return undefined;
  };
