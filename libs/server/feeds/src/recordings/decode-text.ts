import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** Trimming also drops a repeated byte order mark. */
export const decodeText = (bytes: Buffer): string => legacyHookDecode(bytes).trim();
