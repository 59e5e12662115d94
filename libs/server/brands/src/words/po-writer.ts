import { po, type GetTextTranslation } from 'gettext-parser';
import type { Entry } from './catalogue';
import { areaOf, formLabelsOf, msgidOf, notesOn } from './describe-entry';
import type { LanguageView } from './language-view';
import { pluralFormsHeader, pluralsOf } from './plurals';

const GUIDE = [
  'Every text that a player can see. Translate in Poedit, Weblate or any tool that reads gettext PO files.',
  'Keep each {{placeholder}} as it is, anywhere in the sentence. {{brand}} may be added or left out.',
  'An entry that is empty, or marked fuzzy ("needs work"), is not taken.',
];

function translationOf(entry: Entry, view: LanguageView): GetTextTranslation {
  const { forms, state } = view.shown(entry);
  const { written } = pluralsOf(view.language);
  const plurals = formLabelsOf(entry, view.language).map(
    (label, index) => `Form ${index} (“${written[index]?.category}”): ${label.toLowerCase()}`,
  );
  return {
    msgctxt: entry.id,
    msgid: msgidOf(entry),
    ...(entry.isPlural && { msgid_plural: entry.ours.en.other }),
    msgstr: forms.map((form) => (state === 'missing' ? '' : form)),
    comments: { extracted: [areaOf(entry), ...notesOn(entry), ...plurals].join('\n') },
  };
}

export function writeLanguageFile(brandId: string, view: LanguageView): Buffer {
  const header = { msgid: '', msgstr: [''], comments: { translator: GUIDE.join('\n') } };
  return po.compile(
    {
      charset: 'utf-8',
      headers: {
        'Project-Id-Version': brandId,
        Language: view.language.replaceAll('-', '_'),
        'MIME-Version': '1.0',
        'Content-Type': 'text/plain; charset=UTF-8',
        'Content-Transfer-Encoding': '8bit',
        'Plural-Forms': pluralFormsHeader(view.language),
        'X-Source-Language': 'en',
      },
      translations: Object.fromEntries([
        ['', { '': header }],
        ...view.entries.map((entry) => [entry.id, { [msgidOf(entry)]: translationOf(entry, view) }]),
      ]),
    },
    { foldLength: 0 },
  );
}
