import { MAX_BRAND_PICTURE_BYTES } from '@pavilion/contract/site';
import { type FileUse, MAX_FONT_BYTES, MAX_LANGUAGE_FILE_BYTES } from '@pavilion/contract/studio';
import { AppError } from '@pavilion/runtime';
import type { FileKind } from '../brand-files';
import { asWebp } from '../redraw-picture';
import { checkPage, checkTextFile } from '../words/brand-words';
import { type CheckedExport, refuseFile } from './read-export';
import { readFont } from './read-font';

export interface CleanFile {
  readonly kind: FileKind;
  readonly content: Buffer | string;
}

function within(bytes: Buffer, maxBytes: number): Buffer {
  if (bytes.length > maxBytes) throw refuseFile(`It is over ${maxBytes / 1e6} MB.`);
  return bytes;
}

function jsonIn(bytes: Buffer): unknown {
  const text = within(bytes, MAX_LANGUAGE_FILE_BYTES).toString();
  try {
    return JSON.parse(text.replace(/^\ufeff/, ''));
  } catch {
    throw refuseFile('It is not readable text.');
  }
}

async function cleaned(bytes: Buffer, { role, path }: FileUse): Promise<CleanFile> {
  switch (role) {
    case 'font':
      await readFont({ field: 'file', bytes: within(bytes, MAX_FONT_BYTES) });
      return { kind: 'woff2', content: bytes };
    case 'page':
      return { kind: 'json', content: JSON.stringify(checkPage(jsonIn(bytes), path.join('.'))) };
    case 'texts': {
      const [, language = '', namespace = ''] = path;
      return { kind: 'json', content: checkTextFile(jsonIn(bytes), language, namespace) };
    }
    default:
      return { kind: 'webp', content: await asWebp(within(bytes, MAX_BRAND_PICTURE_BYTES), role) };
  }
}

/** One of an export's files, checked as an upload for that place would be. */
export async function cleanFile({ files }: CheckedExport, use: FileUse): Promise<CleanFile> {
  const place = use.path.join('.');
  const base64 = Object.hasOwn(files, use.address) ? files[use.address] : undefined;
  if (base64 === undefined) throw refuseFile(`The export lacks the file of ${place}. Export it again.`);
  return cleaned(Buffer.from(base64, 'base64'), use).catch((error: unknown) => {
    throw error instanceof AppError
      ? refuseFile(`The file of ${place} cannot be used. ${error.message}`)
      : error;
  });
}
