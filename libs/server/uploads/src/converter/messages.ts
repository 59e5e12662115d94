import type { ErrorCode, UploadType } from '@pavilion/contract';

export const MAX_MEGAPIXELS = 65;
export const MAX_KEPT_PIXELS = 12_500_000;
export const JPEG_QUALITY = 85;

export interface Job {
  readonly kind: 'heic' | 'pdf';
  readonly bytes: Uint8Array;
}

export type Converted =
  | { readonly contentType: UploadType; readonly bytes: Uint8Array }
  | { readonly refusal: Extract<ErrorCode, `FILE_${string}`> };

export interface Reply {
  readonly converted: Converted;
  readonly memoryBytes: number;
}
