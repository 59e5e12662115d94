import { BRAND_EXPORT, type BrandExport, fileUsesOf } from '@pavilion/contract/studio';
import { AppError } from '@pavilion/runtime';
import type { Studio } from './context';

/** What is published, or the draft of a brand that never was. */
export async function exportBrand(studio: Studio, brandId: string): Promise<string> {
  const { definition, row } = await studio.store.current(brandId);
  const named = fileUsesOf(definition).map(({ address }) => address);
  const besides = [...(row.banners ?? []).map(({ image }) => image), ...(row.logo_url ? [row.logo_url] : [])];

  const files: BrandExport['files'] = {};
  for (const address of new Set([...named, ...besides])) {
    const bytes = (await studio.files.read(address)) ?? (await studio.readBuiltFile(brandId, address));
    if (bytes) files[address] = bytes.toString('base64');
    // A banner may name a picture on another host, but the definition's files are all here.
    else if (named.includes(address))
      throw new AppError('INVALID_REQUEST', {
        cause: `the brand's file ${address.slice(0, 100)} is missing`,
      });
  }

  const areas: BrandExport['areas'] = {};
  for (const [name, area] of Object.entries(studio.brandData())) areas[name] = await area.export(brandId);
  const exported: BrandExport = {
    ...BRAND_EXPORT,
    definition,
    title: row.title ?? undefined,
    logoUrl: row.logo_url ?? undefined,
    banners: row.banners ?? undefined,
    announcements: row.announcements,
    areas,
    files,
  };
  return `${JSON.stringify(exported, null, 2)}\n`;
}
