export const SITE_ERRORS = {
  BRAND_NOT_LIVE: [503, 'The site is closed for maintenance.'],
  NOT_IN_PREVIEW: [403, 'This is only a preview. Use the demo to look around.'],
} as const;

export const SITE_STAFF_ERRORS = {
  BRAND_PICTURE_INVALID: [400, 'Send a PNG, JPEG, HEIC, WebP or SVG picture of 5 MB at most.'],
} as const;
