const START_OF_SCAN = 0xda;
/** Exif and XMP, IPTC, and comments. The other segments say how to draw the picture. */
const METADATA_MARKERS = [0xe1, 0xed, 0xfe];

/** The same JPEG without its metadata, and without the loss of encoding it again. */
export function withoutJpegMetadata(bytes: Uint8Array): Uint8Array {
  const jpeg = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const kept = [jpeg.subarray(0, 2)];
  let at = 2;
  while (at + 4 <= jpeg.length && jpeg[at] === 0xff && jpeg[at + 1] !== START_OF_SCAN) {
    const marker = jpeg.readUInt8(at + 1);
    const isPadding = marker === 0xff;
    const end = isPadding ? at + 1 : at + 2 + jpeg.readUInt16BE(at + 2);
    if (!METADATA_MARKERS.includes(marker)) kept.push(jpeg.subarray(at, end));
    at = end;
  }
  return Buffer.concat([...kept, jpeg.subarray(at)]);
}
