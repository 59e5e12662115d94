import type { BrandDefinition } from '@pavilion/contract';
import { UsageError } from '@pavilion/runtime';
import { z } from 'zod';

export const BRAND_SETTINGS = {
  /** The brands to serve. Unset, every built brand is served, the samples included. */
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
  if (!BRANDS) return built;
  const ids = built.map(({ id }) => id);
  const unknown = BRANDS.filter((id) => !ids.includes(id));
  if (unknown.length > 0)
    throw new UsageError(`BRANDS names ${unknown.join(', ')}, but the built brands are ${ids.join(', ')}.`);
  return built.filter(({ id }) => BRANDS.includes(id));
}
