export const MAX_FONT_BYTES = 1_000_000;
export const MAX_LANGUAGE_FILE_BYTES = 3_000_000;
/** Of a reworded or translated text. */
export const MAX_TEXT_CHARACTERS = 2000;
export const MAX_SMS_CHARACTERS = 300;
export const MAX_BRAND_EXPORT_BYTES = 50_000_000;

/** What an exported brand says of itself. */
export const BRAND_EXPORT = { format: 'pavilion-brand', version: 1 } as const;
