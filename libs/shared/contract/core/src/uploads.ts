/** Ten binary megabytes, so that a file which any system shows as 10 MB fits. */
export const MAX_UPLOAD_BYTES = 10_485_760;

/** The types that are stored. A HEIC photo becomes one of these. */
export const UPLOAD_TYPES = ['image/jpeg', 'image/png', 'image/webp', 'application/pdf'] as const;
export type UploadType = (typeof UPLOAD_TYPES)[number];

/** For a file picker. By name, since a system that cannot show HEIC gives such a file no type. */
export const HEIC_ACCEPT = '.heic,.heif';
export const UPLOAD_ACCEPT = `${UPLOAD_TYPES.join()},${HEIC_ACCEPT}`;

/** It decides which staff may see the file. */
export type UploadPurpose = 'kyc' | 'payment';
