import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { readDelimited } from './delimited';
import { readMarkup } from './markup';
import { type Sheet, unreadable } from './rows';
import { readWorkbook } from './workbook';

const NOT_TABLES: readonly [RegExp, string][] = [
  [/^%PDF/, 'it is a PDF. Download the statement from the bank as CSV or Excel.'],
  [
    /^ÐÏ\p{Cc}à/u,
    'it is an old Excel workbook (.xls), or has a password. Open it, and save it as .xlsx with no password.',
  ],
  [
    /^(.PNG|ÿØÿ|GIF8|RIFF|.{4}ftyp)/s,
    'it is a picture. Download the statement from the bank as CSV or Excel.',
  ],
];

/** Goes by the content, because banks name HTML and tab-separated text `.xls`. */
export async function readSheets(bytes: Buffer): Promise<Sheet[]> {
  const start = bytes.toString('latin1', 0, 8);
  if (/^PK\p{Cc}/u.test(start)) return readWorkbook(bytes);
  const [, refusal] = NOT_TABLES.find(([form]) => form.test(start)) ?? [];
  if (refusal) throw unreadable(refusal);

  const text = legacyHookDecode(bytes);
  const lines = text.replaceAll('\0', '').replace(/\r\r?\n?/g, '\n');
  return lines.trimStart().startsWith('<') && /<(\w+:)?(tr|row)[\s>]/i.test(lines)
    ? readMarkup(lines)
    : [await readDelimited(lines)];
}
