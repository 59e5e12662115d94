import { brotliDecompressSync } from 'node:zlib';

/** Real fonts of the largest allowed size unpack to a fraction of this. */
const MAX_UNPACKED_FONT_BYTES = 20_000_000;

/** Places in the header. */
const AT = { length: 8, tableCount: 12, packedSize: 20, directory: 48 };
const OWN_TAG = 63;
/** `glyf` and `loca`, for which version 3 means untransformed. For other tables, version 0 does. */
const OUTLINE_TAGS = [10, 11];

function packedDataAt(font: Buffer): number {
  let at = AT.directory;
  const skipNumber = (): void => {
    while (font.readUInt8(at++) >= 0x80);
  };
  for (let tables = font.readUInt16BE(AT.tableCount); tables > 0; tables--) {
    const flags = font.readUInt8(at++);
    const [tag, version] = [flags & 63, flags >> 6];
    if (tag === OWN_TAG) at += 4;
    skipNumber();
    if (version !== (OUTLINE_TAGS.includes(tag) ? 3 : 0)) skipNumber();
  }
  return at;
}

/** Throws if the file is cut short, or unpacks to more than a font can be. fontkit would unpack it with no bound. */
export function checkWoff2Size(font: Buffer): void {
  if (font.readUInt32BE(AT.length) !== font.length) throw new Error('The font is cut short');
  const start = packedDataAt(font);
  const packed = font.subarray(start, start + font.readUInt32BE(AT.packedSize));
  brotliDecompressSync(packed, { maxOutputLength: MAX_UNPACKED_FONT_BYTES });
}
