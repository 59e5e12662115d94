import { type BrandDefinition, fallbackLanguageOf, LANGUAGES } from '@pavilion/contract';
import type { TextRow } from '@pavilion/contract/studio';
import { wordsRoutes } from '@pavilion/contract/studio/schemas';
import type { Api } from '@pavilion/http';
import { AppError } from '@pavilion/runtime';
import { invalid, type Studio } from '../studio/context';
import { checkPage, templateOf } from './brand-words';
import type { Entry } from './catalogue';
import { checkText } from './check-text';
import { areaOf, formLabelsOf, notesOn } from './describe-entry';
import { jsonReader, type ReadJson } from './json-reader';
import { type LanguageView, viewLanguage } from './language-view';
import type { TextFiles } from './own-texts';
import { shippedCatalogue } from './shipped-catalogue';
import { takeLanguageFile } from './take-language-file';

const PAGE_SIZE = 25;

/** Without case, accents or the kind of apostrophe, as people search. */
const folded = (text: string): string =>
  text.normalize('NFD').replace(/\p{M}/gu, '').replaceAll('’', "'").replace(/\s+/g, ' ').toLowerCase();

/**
 * By the words on screen, the English, or ours that a rewording replaced. Whole matches come first, since someone who
 * looks for "Deposit" means the button.
 */
function find(view: LanguageView, brand: BrandDefinition, search: string): Entry[] {
  const wanted = folded(search).trim();
  const shipped = fallbackLanguageOf(brand, view.language);
  function rankOf(entry: Entry): number | undefined {
    const texts = [
      ...new Set([...view.shown(entry).forms, entry.ours[shipped].other, entry.ours.en.other]),
    ].map((text) => folded(text.replaceAll('{{brand}}', () => brand.name)));
    const all = [...texts, entry.id.toLowerCase()].join('\n');
    if (texts.includes(wanted)) return 0;
    if (all.includes(wanted)) return 1;
    return wanted.split(' ').every((word) => all.includes(word)) ? 2 : undefined;
  }
  const ranks = view.entries.map(rankOf);
  return [0, 1, 2].flatMap((rank) => view.entries.filter((_, index) => ranks[index] === rank));
}

const rowOf = (entry: Entry, view: LanguageView): TextRow => ({
  id: entry.id,
  area: areaOf(entry),
  english: entry.ours.en.other,
  ...view.shown(entry),
  formLabels: formLabelsOf(entry, view.language),
  notes: notesOn(entry),
});

export function registerWordsRoutes(api: Api, studio: Studio): void {
  const { files, platform } = studio;
  const draftOf = async (brandId: string): Promise<BrandDefinition> =>
    (await studio.store.current(brandId)).draft;
  const jsonReaderOf = (brandId: string): ReadJson => jsonReader(studio, platform.database.db, brandId);
  const viewOf = (brand: BrandDefinition, language: string, given?: TextFiles): Promise<LanguageView> =>
    viewLanguage(brand, language, jsonReaderOf(brand.id), given);
  const store = (brandId: string, { own }: LanguageView): Promise<TextFiles> =>
    own.store((content) => files.put(brandId, 'json', content));

  api.route(wordsRoutes.pageTemplate, async ({ params: { brandId }, query }) =>
    templateOf(await draftOf(brandId), query.article, query.language, jsonReaderOf(brandId)),
  );
  api.route(wordsRoutes.storedPage, async ({ params: { brandId }, query }) => {
    await draftOf(brandId);
    return checkPage(await jsonReaderOf(brandId)(query.address), 'address');
  });
  api.route(wordsRoutes.storePage, async ({ params: { brandId }, body }) => {
    await draftOf(brandId);
    return { address: await files.put(brandId, 'json', JSON.stringify(body.page)) };
  });

  api.route(wordsRoutes.brandTexts, async ({ params: { brandId }, query }) => {
    const { language, search, state, limit = PAGE_SIZE, cursor = 0 } = query;
    const brand = await draftOf(brandId);
    const view = await viewOf(brand, language);
    const found = (search ? find(view, brand, search) : view.entries).filter(
      (entry) => !state || view.shown(entry).state === state,
    );
    const end = cursor + limit;
    return {
      items: found.slice(cursor, end).map((entry) => rowOf(entry, view)),
      nextCursor: end < found.length ? String(end) : null,
    };
  });
  api.route(wordsRoutes.textCoverage, async ({ params: { brandId } }) => {
    const brand = await draftOf(brandId);
    const languages = new Set([...LANGUAGES, ...brand.languages, ...Object.keys(brand.texts ?? {})]);
    const views = await Promise.all([...languages].map((language) => viewOf(brand, language)));
    return Object.fromEntries(views.map((view) => [view.language, view.coverage()]));
  });
  api.route(wordsRoutes.rewordText, async ({ params: { brandId }, body }) => {
    const view = await viewOf(await draftOf(brandId), body.language, body.files);
    const entry = shippedCatalogue().entries.get(body.id);
    if (!entry) throw new AppError('NOT_FOUND');
    const checked = body.forms && checkText(entry, body.language, body.forms);
    if (checked && 'problem' in checked) throw invalid('forms', checked.problem);
    view.reword(entry, checked?.forms);
    return { files: await store(brandId, view) };
  });

  api.route(wordsRoutes.downloadLanguageFile, async ({ params: { brandId }, query: { language } }) => {
    const view = await viewOf(await draftOf(brandId), language);
    const { writeLanguageFile } = await import('./po-writer');
    return {
      body: writeLanguageFile(brandId, view),
      contentType: 'text/x-gettext-translation; charset=utf-8',
      fileName: `${brandId}-${language}.po`,
    };
  });
  api.route(
    wordsRoutes.uploadLanguageFile,
    async ({ params: { brandId }, body: { language }, files: sent }) => {
      const view = await viewOf(await draftOf(brandId), language);
      const { readLanguageFile } = await import('./po-reader');
      const report = takeLanguageFile(readLanguageFile(sent.file.bytes, language), view);
      return { ...report, files: await store(brandId, view) };
    },
  );
}
