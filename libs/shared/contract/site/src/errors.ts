export const SITE_ERRORS = {
  BRAND_NOT_LIVE: [503, 'The site is closed for maintenance.'],
} as const;

export const SITE_STAFF_ERRORS = {
  BRAND_PICTURE_INVALID: [400, 'Send a PNG, JPEG, HEIC, WebP or SVG picture of 5 MB at most.'],
  MESSAGE_ALREADY_CLOSED: [409, 'A colleague closed this message first.'],
} as const;
