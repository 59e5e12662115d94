import { po, type GetTextTranslation, type GetTextTranslations } from 'gettext-parser';
import { invalid } from '../studio/context';

export interface LanguageFile {
  /** As its header has it. */
  pluralForms: string;
  entries: (GetTextTranslation & { isFuzzy: boolean })[];
}

const refusal = (problem: string): Error => invalid('file', problem);

const NOT_PO = 'This is not a PO file of Pavilion’s texts. Download one here, translate it, and upload that.';
const names = new Intl.DisplayNames('en', { type: 'language' });

/** By its byte-order mark, or as UTF-8, or else in the character set that its header names. */
function decode(bytes: Buffer): string {
  if (['de120495', '950412de'].includes(bytes.toString('hex', 0, 4)))
    throw refusal('This is a compiled MO file. Upload the PO file that it was made from.');
  const marked = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)];
  const [, declared] = /Content-Type:[^"]{0,40}charset=([\w-]+)/i.exec(bytes.toString('latin1')) ?? [];
  for (const charset of [marked ?? 'utf-8', declared ?? 'utf-8']) {
    try {
      return new TextDecoder(charset, { fatal: true }).decode(bytes);
    } catch {
      // The next one may read it.
    }
  }
  throw refusal(
    bytes.includes('msgid')
      ? 'The file’s letters cannot be read. Save it as UTF-8, and upload it again.'
      : NOT_PO,
  );
}

const PO_LINE = /^(#.*|((msgctxt|msgid|msgid_plural|msgstr(\[\d+\])?)\s*)?("([^"\\]|\\.)*"\s*)+)?$/s;
const MAX_LINE_LENGTH = 20_000;

function parse(text: string): GetTextTranslations {
  if (!/msgid[ \t]*"/.test(text)) throw refusal(NOT_PO);
  const lines = text.split(/\r\n|\r|\n/);
  // The parser reads on past a lost quotation mark, and would put one text in another's place.
  const broken = lines.findIndex((line) => line.length > MAX_LINE_LENGTH || !PO_LINE.test(line.trim()));
  if (broken >= 0)
    throw refusal(
      `Line ${broken + 1} of the file is broken: ${lines[broken]?.trim().slice(0, 60)}. A text stands between straight quotation marks, and one inside it is written \\".`,
    );
  try {
    return po.parse(`${lines.join('\n')}\n`);
  } catch {
    throw refusal(NOT_PO);
  }
}

/** `de_DE` is taken for `de`, but `pt_PT` not for `pt-BR`. */
function checkLanguage(declared: string, language: string): void {
  let theirs: Intl.Locale;
  try {
    theirs = new Intl.Locale(declared.replace(/[.@].*/, '').replaceAll('_', '-'));
  } catch {
    return;
  }
  const ours = new Intl.Locale(language);
  const differs = (['language', 'script', 'region'] as const).some(
    (part) => theirs[part] && ours[part] && theirs[part] !== ours[part],
  );
  // Some tools write the language's name there, which is no code.
  if (differs && theirs.language.length <= 3)
    throw refusal(
      `This file says that it is in ${names.of(theirs.baseName)}, not ${names.of(language)}. Nothing was taken from it.`,
    );
}

export function readLanguageFile(bytes: Buffer, language: string): LanguageFile {
  const { headers = {}, translations } = parse(decode(bytes));
  checkLanguage(headers['Language'] ?? '', language);
  const entries = Object.values(translations)
    .flatMap((byMsgid) => Object.values(byMsgid))
    .filter(({ msgid, msgctxt }) => msgid && msgctxt)
    .map((entry) => ({
      ...entry,
      msgstr: entry.msgstr ?? [],
      isFuzzy: /\bfuzzy\b/.test(entry.comments?.flag ?? ''),
    }));
  if (entries.length === 0) throw refusal(NOT_PO);
  return { pluralForms: headers['Plural-Forms'] ?? '', entries };
}
