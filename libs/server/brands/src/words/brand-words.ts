import { type ArticleId, type BrandDefinition, fallbackLanguageOf, type LegalPage } from '@pavilion/contract';
import {
  isOwnPage,
  type PageText,
  rewordTemplate,
  templateNamespace,
  textsOfPage,
} from '@pavilion/contract/site';
import { pageTextSchema } from '@pavilion/contract/site/schemas';
import { invalid } from '../studio/context';
import { checkText } from './check-text';
import type { ReadJson } from './json-reader';
import { OwnTexts } from './own-texts';
import { shippedCatalogue } from './shipped-catalogue';
import { flatten } from './text-files';

/** As the site shows it to a player of this language. */
export async function templateOf(
  brand: BrandDefinition,
  article: ArticleId,
  language: string,
  readJson: ReadJson,
): Promise<PageText> {
  const shipped = fallbackLanguageOf(brand, language);
  const addresses = [shipped, language.replace(/-.*/, ''), language].flatMap(
    (each) => brand.texts?.[each]?.[templateNamespace(article)] ?? [],
  );
  const templates = shippedCatalogue().templates[article];
  return rewordTemplate(
    templates[shipped],
    templates.en,
    Object.assign({}, ...(await Promise.all(addresses.map(readJson)))),
  );
}

/** Whether a replaced page is the brand's own in every language: not blank, and no copy or translation of our template. */
export async function isOwnLegalPage(
  brand: BrandDefinition,
  article: LegalPage,
  readJson: ReadJson,
): Promise<boolean> {
  const written = Object.values(brand.pages?.[article] ?? {});
  const translations = Object.values(brand.texts ?? {}).flatMap(
    (files) => files[templateNamespace(article)] ?? [],
  );
  const templateTexts = [
    ...Object.values(shippedCatalogue().templates[article]).flatMap(textsOfPage),
    ...(await Promise.all(translations.map(readJson))).flatMap((json) => [...flatten(json).values()]),
  ];
  const pages = (await Promise.all(written.map(readJson))).map((json) => pageTextSchema.safeParse(json).data);
  return pages.every((page) => page && isOwnPage(page, templateTexts));
}

/** `field` says where the definition names it. */
export function checkPage(json: unknown, field: string): PageText {
  const { data, error } = pageTextSchema.safeParse(json);
  if (data) return data;
  const [issue] = error.issues;
  const problem = `This is not a page that the site can show (${issue?.path.join('.') || 'the page'}: ${issue?.message}).`;
  throw invalid(field, problem);
}

/** A file of texts from elsewhere, checked like an upload, as it is to be stored. Keys that name none of our texts are dropped. */
export function checkTextFile(json: unknown, language: string, namespace: string): string {
  const given = new OwnTexts(language, new Map([[namespace, flatten(json)]]));
  const sound = new OwnTexts(language);
  for (const entry of shippedCatalogue().entries.values()) {
    const forms = given.formsOf(entry);
    const checked = forms && checkText(entry, language, forms);
    if (checked && 'problem' in checked)
      throw invalid(`texts.${language}.${namespace}`, `The text ${entry.id}: ${checked.problem}`);
    if (checked) sound.set(entry, checked.forms);
  }
  return sound.fileOf(namespace);
}
