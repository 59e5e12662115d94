export const NOTIFICATION_KEPT_DAYS = 90;

/** How long these are kept, as the privacy policy tells players. */
export const RETENTION_DAYS = {
  visitorMessage: 365,
  guest: 30,
  cancelledPaymentFile: 7,
  refusedPaymentFile: 90,
  undecidedDocument: 90,
} as const;

export const MAX_BRAND_PICTURE_BYTES = 5_000_000;
/** An uploaded picture is made to fit inside these. */
export const BRAND_PICTURE_SIZES = {
  logo: { width: 640, height: 128 },
  banner: { width: 1200, height: 800 },
  icon: { width: 512, height: 512 },
  hero: { width: 1600, height: 900 },
  share: { width: 1200, height: 630 },
  badge: { width: 320, height: 128 },
} as const;
export type BrandPictureKind = keyof typeof BRAND_PICTURE_SIZES;

/** A private preview is at this path and its token. Its calls carry the token in the header, and its sockets in the query. */
export const PREVIEW = { path: '/preview/', header: 'x-preview', query: 'preview' } as const;

export const SITE_TEXT_MAX = { title: 120, bannerTitle: 80, bannerText: 200, announcement: 500 } as const;
export const SITE_LIST_MAX = { banners: 12, announcements: 10 } as const;
export const SITE_PATH_PATTERN = /^\/(?!\/)[^\s\\\p{Cc}\p{Cs}]{0,2000}$/u;
