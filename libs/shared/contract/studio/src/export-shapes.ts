import { brandDefinitionSchema } from '@pavilion/contract/schemas';
import { z } from 'zod';
import { BRAND_EXPORT } from './constants';

/** The file of `brand export`. Whoever reads it must still check what is in `files`. */
export const brandExportSchema = z.object({
  format: z.literal(BRAND_EXPORT.format),
  version: z.literal(BRAND_EXPORT.version),
  definition: brandDefinitionSchema,
  /** In base64, by the address that the definition or a banner has for it. Its extension tells its kind. */
  files: z.record(z.string(), z.base64()),
  /** The page's title, where it is not the name. */
  title: z.string().optional(),
  /** A logo that staff set over the definition's. */
  logoUrl: z.string().optional(),
  /** Left out for the sample banners. */
  banners: z.array(z.unknown()).optional(),
  announcements: z.array(z.unknown()).optional(),
  /** What other parts of the server keep for the brand, such as the cashier's ways to pay. */
  areas: z.record(z.string(), z.unknown()).optional(),
});
export type BrandExport = z.infer<typeof brandExportSchema>;
