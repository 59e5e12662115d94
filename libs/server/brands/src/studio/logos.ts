import { BrandInputError, type GivenLogo, prepareLogo } from '@pavilion/brand-art';
import type { BrandDefinition } from '@pavilion/contract';
import type { Db } from '@pavilion/database';
import type { ReceivedFile } from '@pavilion/http';
import { putFile } from '../brand-files';
import { asWebp, decodable } from '../redraw-picture';
import { invalid, type Studio } from './context';

/** In WebP, readable in each theme. */
export async function readLogo(
  { platform }: Studio,
  file: ReceivedFile,
  theme: BrandDefinition['theme'],
): Promise<GivenLogo> {
  const bytes = await decodable(file, platform.uploads);
  const { dark, light, icon } = await prepareLogo({ name: file.name, bytes }, theme).catch(
    (error: unknown) => {
      throw error instanceof BrandInputError ? invalid(file.field, error.problem) : error;
    },
  );
  return {
    dark: await asWebp(dark, 'logo'),
    light: await asWebp(light, 'logo'),
    icon: icon && (await asWebp(icon, 'icon')),
  };
}

export async function storeLogo(
  { platform }: Studio,
  db: Db,
  brandId: string,
  { dark, light, icon }: GivenLogo,
): Promise<{ logos: BrandDefinition['logos']; icon?: string }> {
  const put = (picture: Buffer): Promise<string> => putFile(db, platform.clock, brandId, 'webp', picture);
  return {
    logos: { dark: await put(dark), light: await put(light) },
    ...(icon && { icon: await put(icon) }),
  };
}
