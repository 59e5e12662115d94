import type { Brand } from '@pavilion/app-kit';

export const SIDE_BY_SIDE = 'all';

/** Every app with a `brand.ts`, so a new brand appears here by itself. The playground adds one that it loads. */
export const brands = Object.values(
  import.meta.glob<Brand>('../apps/*/src/brand.ts', { eager: true, import: 'brand' }),
);

export function brandById(id: unknown): Brand {
  const brand = brands.find((candidate) => candidate.id === id) ?? brands[0];
  if (!brand) throw new Error('There is no brand under apps/.');
  return brand;
}
