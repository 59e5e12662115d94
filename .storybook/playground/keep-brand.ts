import { brandDefinitionSchema } from '@pavilion/contract/schemas';
import {
  exportedFile,
  FONT_FIELDS,
  isBrandExport,
  isUploaded,
  readThemeFile,
  themeCss,
} from '@pavilion/theme';
import { keepFont, keyOfFont } from './kept-fonts';
import type { KeptBrand } from './loaded-brand';
import { keep } from './shelf';

/** Checks a file that the studio exported, and returns the key under which it is kept. */
export async function keepBrand(file: File): Promise<string> {
  const json = await readThemeFile(file);
  if (!isBrandExport(json))
    throw new Error('This is not an exported brand. For design tokens, use Import a theme.');
  const { data: definition, error } = brandDefinitionSchema.safeParse(json.definition);
  if (!definition) {
    const [issue] = error.issues;
    throw new Error(`This exported brand is damaged, at ${issue?.path.join('.')}: ${issue?.message}`);
  }
  // Each of these throws what is wrong.
  themeCss(definition.theme);
  const files = { ...(json.files as Record<string, string>) };
  Object.keys(files).forEach((address) => exportedFile(json, address));

  const fontKeys: KeptBrand['fontKeys'] = {};
  for (const { name, url } of FONT_FIELDS.map((field) => definition.theme[field]).filter(isUploaded)) {
    fontKeys[url] ??= keyOfFont(await keepFont(new File([exportedFile(json, url)], name)));
  }
  return keep({ exported: { ...json, definition, files }, fontKeys } satisfies KeptBrand);
}
