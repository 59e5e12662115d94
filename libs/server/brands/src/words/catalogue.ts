import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ARTICLE_IDS, type ArticleId, type Language, LANGUAGES } from '@pavilion/contract';
import { CODE_TEXTS } from '@pavilion/contract/accounts';
import { MAIL_TEXTS } from '@pavilion/contract/support';
import { GAME_IDS, gameNameOf } from '@pavilion/contract/games';
import { type PageText, templateNamespace, textsOfPage } from '@pavilion/contract/site';
import { flatten, type FlatTexts } from './text-files';

/** One text that a player can see. */
export interface Entry {
  /** `namespace:key` */
  id: string;
  /** The library that shows it. */
  library: string;
  /** A brand's rewording goes in its file for each of these. */
  namespaces: [string, ...string[]];
  /** Without a plural's suffix. In a template it is the English text. */
  key: string;
  article?: ArticleId;
  isPlural: boolean;
  /** By plural category. A text with one form has only `other`. */
  ours: Record<Language, { other: string } & Partial<Record<string, string>>>;
}

export interface Catalogue {
  entries: Map<string, Entry>;
  templates: Record<ArticleId, Record<Language, PageText>>;
}

/** The folders whose texts are not simply in their library's namespace. A test holds this to the features' manifests. */
const NAMESPACES: Record<string, Entry['namespaces']> = {
  'casino/src/light/locales': ['casino-light'],
  'sports-exchange/src/light/locales': ['sports-exchange', 'sports-exchange-light'],
  'sports-exchange/src/score/locales': ['sports-exchange', 'sports-exchange-light'],
};

const PLURAL = /_(zero|one|two|few|many|other)$/;
const ID_HASH_LENGTH = 10;

const inEach = <Value>(valueIn: (language: Language) => Value): Record<Language, Value> =>
  Object.fromEntries(LANGUAGES.map((language) => [language, valueIn(language)])) as Record<Language, Value>;

function entriesOf(
  library: string,
  namespaces: Entry['namespaces'],
  texts: Record<Language, FlatTexts>,
): Entry[] {
  const keys = new Set(
    [...texts.en.keys()].map((key) =>
      texts.en.has(key.replace(PLURAL, '_other')) ? key.replace(PLURAL, '') : key,
    ),
  );
  return [...keys].map((key) => {
    const isPlural = texts.en.has(`${key}_other`);
    const formsIn = (language: Language): Entry['ours']['en'] => ({
      other: texts[language].get(key) ?? texts.en.get(key) ?? '',
      ...(isPlural &&
        Object.fromEntries(
          [...texts[language]].flatMap(([name, text]) =>
            name.replace(PLURAL, '') === key ? [[name.slice(key.length + 1), text]] : [],
          ),
        )),
    });
    return { id: `${namespaces[0]}:${key}`, library, namespaces, key, isPlural, ours: inEach(formsIn) };
  });
}

function templateEntries(article: ArticleId, pages: Record<Language, PageText>): Entry[] {
  const texts = inEach((language) => textsOfPage(pages[language]));
  const namespace = templateNamespace(article);
  return texts.en.map((key, index) => ({
    id: `${namespace}:${createHash('sha256').update(key).digest('hex').slice(0, ID_HASH_LENGTH)}`,
    library: 'content',
    namespaces: [namespace],
    key,
    article,
    isPlural: false,
    ours: inEach((language) => ({ other: texts[language][index] ?? key })),
  }));
}

/** Reads every `locales` folder under a checkout's `libs/web`, or under the build's copy of its JSON files. */
export function readCatalogue(libs: string): Catalogue {
  const read = (path: string): Record<string, unknown> => JSON.parse(readFileSync(join(libs, path), 'utf8'));
  const paths = readdirSync(libs, { recursive: true, encoding: 'utf8' }).map((path) =>
    path.replaceAll('\\', '/'),
  );

  const fromLibraries = paths.sort().flatMap((path) => {
    const [, folder = '', library = '', name] =
      /^(([^/]+)\/src\/(?:.+\/)?locales)\/(en|labels|texts)\.json$/.exec(path) ?? [];
    if (!name) return [];
    // A menu's labels, and a game's texts, have all their languages in one file.
    const textsIn = (language: Language): unknown =>
      name === 'en' ? read(`${folder}/${language}.json`) : read(path)[language];
    return name === 'labels'
      ? entriesOf(
          library,
          ['labels'],
          inEach((language) => flatten({ [library]: textsIn(language) })),
        )
      : entriesOf(
          library,
          NAMESPACES[folder] ?? [library],
          inEach((language) => flatten(textsIn(language))),
        );
  });
  const gameNames = inEach(
    (language) => new Map(GAME_IDS.map((id) => [`games.${id}`, gameNameOf(id, language)])),
  );
  const templates = Object.fromEntries(
    ARTICLE_IDS.map((id) => [
      id,
      inEach((language): unknown => read(`content/src/texts/${language}/${id}.json`)),
    ]),
  ) as Catalogue['templates'];

  const all = [
    // What every page shows comes first, for a translator and in a search.
    ...fromLibraries.filter(({ library }) => library === 'shell'),
    ...fromLibraries.filter(({ library }) => library !== 'shell'),
    ...entriesOf('casino', ['labels'], gameNames),
    ...entriesOf(
      'identity',
      ['sms'],
      inEach((language) => flatten(CODE_TEXTS[language])),
    ),
    ...entriesOf(
      'support',
      ['mail'],
      inEach((language) => flatten(MAIL_TEXTS[language])),
    ),
    ...ARTICLE_IDS.flatMap((id) => templateEntries(id, templates[id])),
  ];
  return { entries: new Map(all.map((entry) => [entry.id, entry])), templates };
}
