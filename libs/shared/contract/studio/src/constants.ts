export const MAX_FONT_BYTES = 1_000_000;
export const MAX_BRAND_EXPORT_BYTES = 50_000_000;

/** What an exported brand says of itself. */
export const BRAND_EXPORT = { format: 'pavilion-brand', version: 1 } as const;
