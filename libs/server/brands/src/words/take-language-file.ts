import type { LanguageReport } from '@pavilion/contract/studio';
import type { Entry } from './catalogue';
import { type Checked, checkText } from './check-text';
import { msgidOf } from './describe-entry';
import type { LanguageView } from './language-view';
import { pluralFormsHeader, pluralsOf } from './plurals';
import type { LanguageFile } from './po-reader';
import { shippedCatalogue } from './shipped-catalogue';

const squeezed = (text: string): string => text.replace(/\s/g, '');

/** A tool may have written its own plural rule, with CLDR's forms for fractions and millions too. */
function writtenForms(msgstr: string[], language: string): string[] {
  const { all, written } = pluralsOf(language);
  return msgstr.length === all.length
    ? written.map(({ category }) => msgstr[all.indexOf(category)] ?? '')
    : msgstr;
}

function check(
  entry: Entry,
  given: LanguageFile['entries'][0],
  { pluralForms }: LanguageFile,
  language: string,
): Checked {
  if (given.isFuzzy) return { problem: 'It is marked as needing work (fuzzy).' };
  if (squeezed(given.msgid) !== squeezed(msgidOf(entry)))
    return { problem: 'Its English text is not the present one. Download the file again.' };
  if (!entry.isPlural) return checkText(entry, language, given.msgstr);
  // gettext's own rules agree with CLDR's order, except that they put a form for zero last.
  if (
    pluralsOf(language).all.includes('zero') &&
    squeezed(pluralForms) !== squeezed(pluralFormsHeader(language))
  )
    return { problem: 'The file’s Plural-Forms line was changed, so the order of the forms is unclear.' };
  return checkText(entry, language, writtenForms(given.msgstr, language));
}

/** Puts a file's good texts in the view. An entry that is empty or refused leaves what the brand had. */
export function takeLanguageFile(file: LanguageFile, view: LanguageView): Omit<LanguageReport, 'files'> {
  const report = { taken: 0, unknown: 0 };
  const refused = new Map<Entry, string>();
  const inFile = new Set<Entry>();
  for (const given of file.entries) {
    const entry = shippedCatalogue().entries.get(given.msgctxt ?? '');
    if (!entry) {
      report.unknown += 1;
      continue;
    }
    inFile.add(entry);
    if (!given.msgstr.some((form) => form.trim())) continue;
    const checked = check(entry, given, file, view.language);
    if ('problem' in checked) refused.set(entry, checked.problem);
    else {
      view.reword(entry, checked.forms);
      report.taken += 1;
    }
  }
  const listed = (entry: Entry, reason: string): LanguageReport['refused'][0] => ({
    id: entry.id,
    english: entry.ours.en.other,
    reason,
  });
  return {
    ...report,
    refused: [...refused].map(([entry, reason]) => listed(entry, reason)),
    missing: view.entries
      .filter((entry) => !refused.has(entry) && view.shown(entry).state === 'missing')
      .map((entry) => listed(entry, inFile.has(entry) ? 'It is not translated.' : 'It is not in the file.')),
    coverage: view.coverage(),
  };
}
