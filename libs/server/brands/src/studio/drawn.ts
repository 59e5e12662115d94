import { drawBrand } from '@pavilion/brand-art';
import { type BrandDefinition, focusOf } from '@pavilion/contract';
import { fileUsesOf, withAddresses } from '@pavilion/contract/studio';
import type { Transaction } from '@pavilion/database';
import { isDrawing, putFile } from '../brand-files';
import type { Fields } from '../stored-fields';
import type { Studio } from './context';

export const DRAWABLE_FIELDS = ['logos', 'icon', 'heroArt', 'bannerArt'] as const;
type DrawableField = (typeof DRAWABLE_FIELDS)[number];

/** The fields whose pictures are all Pavilion's own drawings. */
export const drawnFieldsOf = (fields: Fields): DrawableField[] =>
  DRAWABLE_FIELDS.filter((field) => {
    const uses = fileUsesOf({ [field]: fields[field] });
    return uses.length > 0 && uses.every(({ address }) => isDrawing(address));
  });

/** Draws and stores the `wanted` fields, and each single picture of another field that is a drawing. */
export async function redraw(
  { platform }: Studio,
  tx: Transaction,
  brand: BrandDefinition,
  wanted: readonly DrawableField[],
): Promise<Fields> {
  const art = drawBrand({ ...brand, focus: focusOf(brand) });
  const addresses = new Map<string, string>();
  const kept = fileUsesOf(brand).flatMap(({ address, path }) => (isDrawing(address) ? path.join() : []));
  for (const { address: svg, path } of fileUsesOf(art)) {
    if (wanted.some((field) => field === path[0]) || kept.includes(path.join()))
      addresses.set(path.join(), await putFile(tx.db, platform.clock, brand.id, 'svg', svg));
  }
  const pictures = DRAWABLE_FIELDS.flatMap((field) => {
    if (wanted.includes(field)) return [[field, art[field]] as const];
    return kept.some((path) => path.startsWith(field)) ? [[field, brand[field]] as const] : [];
  });
  return withAddresses(
    Object.fromEntries(pictures),
    ({ address, path }) => addresses.get(path.join()) ?? address,
  );
}
