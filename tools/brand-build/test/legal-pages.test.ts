import { readFileSync } from 'node:fs';
import { ownLegalPagesOf } from '../src/legal-pages';

const copyOf =
  (path: string, edits = {}) =>
  async () => ({
    default: { ...JSON.parse(readFileSync(`libs/web/content/src/texts/${path}.json`, 'utf8')), ...edits },
  });
const edited = copyOf('en/terms', { lead: 'The terms of Example Ltd.' });

it.each([
  ['nothing replaced', undefined, []],
  ['another page', { help: { en: edited } }, []],
  ['an unedited copy', { terms: { en: copyOf('en/terms') } }, []],
  ['an unedited translation', { terms: { en: edited, fr: copyOf('fr/terms') } }, []],
  ['one page', { terms: { en: edited } }, ['terms']],
  ['both', { terms: { en: edited }, privacypolicy: { en: edited } }, ['terms', 'privacypolicy']],
])("a brand's own legal pages, with %s", async (_name, ownPages, expected) => {
  expect(await ownLegalPagesOf([{}, { ownPages }])).toEqual(expected);
});
