import {
  decodePDFRawStream,
  PDFArray,
  type PDFContext,
  PDFDict,
  PDFHexString,
  PDFInvalidObject,
  PDFName,
  PDFNumber,
  type PDFObject,
  PDFRawStream,
  PDFRef,
  PDFStream,
  PDFString,
} from '@cantoo/pdf-lib';

export const nameAt = (dict: PDFDict, key: string): string => String(dict.lookup(PDFName.of(key)));

function partsOf(object: PDFObject | undefined): PDFObject[] {
  if (object instanceof PDFStream) return [object.dict];
  if (object instanceof PDFDict) return object.values();
  if (object instanceof PDFArray) return object.asArray();
  if (!(object instanceof PDFInvalidObject)) return [];
  // A viewer may make sense of what the parser could not, so whatever that names is kept.
  const bytes = Buffer.alloc(object.sizeInBytes());
  object.copyBytesInto(bytes, 0);
  return [...bytes.toString('latin1').matchAll(/\b(\d{1,9})\s+(\d{1,5})\s+R\b/g)].map(
    ([, number, generation]) => PDFRef.of(Number(number), Number(generation)),
  );
}

/** Every object that `start` leads to. `visit` sees each before its parts are followed, and may cut them off. */
export function walk(
  start: PDFObject,
  follow: (ref: PDFRef) => PDFObject | undefined,
  visit: (object: PDFObject) => void,
): Set<PDFObject> {
  const found = new Set([start]);
  for (const object of found) {
    visit(object);
    for (const part of object instanceof PDFRef ? [follow(object)] : partsOf(object))
      if (part) found.add(part);
  }
  return found;
}

/** The numbers of the objects that are stored inside an object stream. */
function packedIn(object: PDFObject): number[] {
  if (!(object instanceof PDFRawStream) || nameAt(object.dict, 'Type') !== '/ObjStm') return [];
  const indexBytes = object.dict.lookup(PDFName.of('First'), PDFNumber).asNumber();
  const index = Buffer.from(decodePDFRawStream(object).getBytes(indexBytes)).toString('latin1');
  return (index.match(/\d+/g) ?? []).filter((_, at) => at % 2 === 0).map(Number);
}

/**
 * The library writes a string that it decrypted without escaping it, so one bracket or backslash, as in a palette,
 * would spoil the page. Strings inside object streams were never encrypted by themselves, and keep their escapes.
 */
export function spellDecryptedStringsInHex(context: PDFContext): void {
  const objects = context.enumerateIndirectObjects();
  const packed = new Set(objects.flatMap(([, object]) => packedIn(object)));
  const inHex = (value: PDFObject): PDFObject =>
    value instanceof PDFString
      ? PDFHexString.of(Buffer.from(value.asString(), 'latin1').toString('hex'))
      : value;
  function respell(holder: PDFObject): void {
    if (holder instanceof PDFDict) for (const [key, value] of holder.entries()) holder.set(key, inHex(value));
    if (holder instanceof PDFArray) holder.asArray().forEach((value, at) => holder.set(at, inHex(value)));
  }
  for (const [ref, object] of objects) {
    if (packed.has(ref.objectNumber)) continue;
    context.assign(ref, inHex(object));
    walk(object, () => undefined, respell);
  }
}
