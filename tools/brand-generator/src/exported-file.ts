import { extname } from 'node:path';
import { BrandInputError } from '@pavilion/brand-art';
import type { BrandExport, FileRole, FileUse } from '@pavilion/contract/studio';

type Check = (bytes: Buffer) => boolean;

const has =
  (mark: string, at = 0): Check =>
  (bytes) =>
    bytes.toString('latin1', at, at + mark.length) === mark;

function isJson(bytes: Buffer): boolean {
  try {
    return typeof JSON.parse(bytes.toString()) === 'object';
  } catch {
    return false;
  }
}

/** An SVG would be served as it is, so one that does more than draw is refused. */
const isDrawing: Check = (bytes) =>
  bytes.includes('<svg') &&
  !/<(\w+:)?(script|foreignObject)|<!ENTITY|\son\w+\s*=|javascript:/i.test(bytes.toString());

const JPEG = has('\xff\xd8');
const PICTURES = {
  svg: isDrawing,
  png: has('PNG', 1),
  webp: has('WEBP', 8),
  jpg: JPEG,
  jpeg: JPEG,
  gif: has('GIF8'),
  avif: has('ftyp', 4),
};
const KINDS: Partial<Record<FileRole, Record<string, Check>>> = {
  font: { woff2: has('wOF2') },
  page: { json: isJson },
  texts: { json: isJson },
};

/** One file of an export, if it is of a kind that its place takes. */
export function exportedFile(
  { files }: BrandExport,
  { address, role, path }: FileUse,
): { extension: string; bytes: Buffer } {
  const refuse = (problem: string): BrandInputError =>
    new BrandInputError(
      'from',
      `the file for ${JSON.stringify(path.join('.'))} ${problem}. Export the brand again.`,
    );
  if (!Object.hasOwn(files, address)) throw refuse('is missing');
  const extension = extname(address).slice(1).toLowerCase();
  const bytes = Buffer.from(files[address] ?? '', 'base64');
  const check = new Map<string, Check>(Object.entries(KINDS[role] ?? PICTURES)).get(extension);
  if (!check?.(bytes)) throw refuse('is damaged, or is not of a kind that belongs there');
  return { extension, bytes };
}
