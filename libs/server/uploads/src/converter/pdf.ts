import { ParseSpeeds, PDFDict, PDFDocument, PDFName, type PDFObject, PDFRawStream } from '@cantoo/pdf-lib';
import { withoutJpegMetadata } from './jpeg-metadata';
import type { Converted } from './messages';
import { nameAt, spellDecryptedStringsInHex, walk } from './pdf-objects';

const READING = { updateMetadata: false, parseSpeed: ParseSpeeds.Fastest };

/** XMP and editors' private notes, on any object, and what vouches for a signature. */
const METADATA_KEYS = ['Metadata', 'PieceInfo', 'LastModified', 'Perms', 'DSS'];
const COMMENT_KEYS = ['T', 'M', 'CreationDate'];

function strip(object: PDFObject): void {
  if (object instanceof PDFRawStream && /^\[?\s*\/DCTDecode\s*]?$/.test(nameAt(object.dict, 'Filter')))
    object.updateContents(withoutJpegMetadata(object.getContents()));
  if (!(object instanceof PDFDict)) return;
  const isComment = object.has(PDFName.of('Rect')) && nameAt(object, 'Subtype') !== '/Widget';
  // A signature covers the bytes as they were sent, and a viewer would now call it forged. Its picture stays.
  const isSignature = nameAt(object, 'FT') === '/Sig';
  for (const key of [...METADATA_KEYS, ...(isComment ? COMMENT_KEYS : []), ...(isSignature ? ['V'] : [])])
    object.delete(PDFName.of(key));
}

/** Written afresh from what its catalogue leads to, which leaves behind its information and every earlier revision. */
export async function convertPdf(bytes: Uint8Array): Promise<Converted> {
  const asSent = await PDFDocument.load(bytes, { ...READING, ignoreEncryption: true });
  // The empty password is the one that every viewer tries. It opens a file that has only an owner's.
  const document = asSent.isEncrypted
    ? await PDFDocument.load(bytes, { ...READING, password: '' }).catch(() => null)
    : asSent;
  if (!document) return { refusal: 'FILE_NEEDS_PASSWORD' };
  if (document.getPageCount() === 0) return { refusal: 'FILE_DAMAGED' };

  const { context } = document;
  if (asSent.isEncrypted) spellDecryptedStringsInHex(context);
  const { Root = document.catalog } = context.trailerInfo;
  context.trailerInfo = { Root };
  const inUse = walk(Root, (ref) => context.lookup(ref), strip);
  for (const [ref] of context.enumerateIndirectObjects()) if (!inUse.has(ref)) context.delete(ref);
  const saved = await document.save({ updateFieldAppearances: false, objectsPerTick: Infinity });
  return { contentType: 'application/pdf', bytes: saved };
}
