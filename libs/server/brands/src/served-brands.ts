import type { BrandDefinition } from '@pavilion/contract';
import { UsageError } from '@pavilion/runtime';
import { z } from 'zod';

export const BRAND_SETTINGS = {
  /** The brand apps to serve. Unset, all are, the samples included. The studio's brands are always served: name one of them to serve no app. */
  BRANDS: z
    .string()
    .transform((text) =>
      text
        .toLowerCase()
        .split(/[\s,;]+/)
        .filter(Boolean),
    )
    .refine((ids) => ids.length > 0, 'must list the ids of the brands to serve, with commas between')
    .optional(),
};

export type BrandsSetting = z.output<z.ZodObject<typeof BRAND_SETTINGS>>;

/** The built brands that BRANDS names, or all of them. */
export function servedAmong(
  built: readonly BrandDefinition[],
  { BRANDS }: BrandsSetting,
): readonly BrandDefinition[] {
  return BRANDS ? built.filter(({ id }) => BRANDS.includes(id)) : built;
}

export function checkBrandsSetting(
  built: readonly BrandDefinition[],
  studioIds: readonly string[],
  { BRANDS = [] }: BrandsSetting,
): void {
  const ids = [...new Set([...built.map(({ id }) => id), ...studioIds])];
  const unknown = BRANDS.filter((id) => !ids.includes(id));
  if (unknown.length > 0)
    throw new UsageError(`BRANDS names ${unknown.join(', ')}, but the brands are ${ids.join(', ')}.`);
}
