import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ERRORS, LANGUAGES } from '@pavilion/contract';
import { keyUsesIn, missingKeys, unusedKeys } from './used-keys';
import { foldersWith, ROOT, sourcesIn } from './workspace';

/** Only the staff routes answer with these. The contract keeps them in objects named `..._STAFF_ERRORS`. */
const STAFF_ERRORS = sourcesIn('libs/shared/contract')
  .flatMap(({ text }) => text.match(/STAFF_ERRORS = \{[^]*?\} as const/g) ?? [])
  .flatMap((object) => object.match(/[A-Z_]+(?=: \[)/g) ?? []);

const LIBRARIES = foldersWith('libs/web', 'src/locales/en.json');

function flatten(value: unknown, key = ''): [string, string][] {
  if (typeof value === 'string') return [[key, value]];
  return Object.entries(value as object).flatMap(([name, inner]) =>
    flatten(inner, key ? `${key}.${name}` : name),
  );
}

/** A library may keep its texts in several `locales` folders, which make one namespace. */
function read(library: string, name: string) {
  const folder = join(ROOT, 'libs/web', library, 'src');
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.replaceAll('\\', '/').endsWith(`locales/${name}.json`))
    .map((file) => JSON.parse(readFileSync(join(folder, file), 'utf8')));
}

/** A menu's labels, and a game's texts, have all their languages in one file. */
const textsOf = (library: string, language: string) =>
  [
    ...read(library, language),
    ...['labels', 'texts'].flatMap((name) => read(library, name)).map((all) => all[language]),
  ].flatMap((texts) => flatten(texts));
const singular = (key: string) => key.replace(/_(zero|one|two|few|many|other)$/, '');
const keysOf = (library: string) => [...new Set(textsOf(library, 'en').map(([key]) => singular(key)))];
const gapsIn = (text: string) =>
  [...new Set(text.match(/{{.+?}}/g))].filter((gap) => gap !== '{{brand}}').sort();

/** Every key with the gaps that its text fills. A language may need more plural forms than English. */
const outlineOf = (library: string, language: string) =>
  textsOf(library, language)
    .filter(([key]) => !key.endsWith('_many'))
    .map(([key, text]) => `${key} ${text.trim() ? gapsIn(text) : 'is empty'}`)
    .sort();

const serverSource = ['libs/server', 'libs/shared/contract']
  .flatMap(sourcesIn)
  .map(({ text }) => text)
  .join('');
const browserSource = sourcesIn('libs/web')
  .map(({ text }) => text)
  .join('');

function isSentByCode(key: string): boolean {
  const [, group, code = ''] = /^(errors|notices)\.([A-Z_]+)(\.|$)/.exec(key) ?? [];
  return Boolean(group) && (code in ERRORS || new RegExp(`\\b${code}\\b`).test(serverSource + browserSource));
}

it('the checker finds a missing key and an unused one', () => {
  const uses = keyUsesIn([
    { name: 'a.tsx', text: "t('menu.open'); t(x ? 'gone' : `bet.${y}.text`); const k = 'close';" },
  ]);
  const keys = ['menu.open', 'menu.spare', 'bet.won.text', 'bet.won.spare', 'close'];
  expect(missingKeys(keys, uses)).toEqual([expect.stringContaining('gone')]);
  expect(unusedKeys(keys, uses)).toEqual(['menu.spare', 'bet.won.spare']);
});

describe.each(LIBRARIES)('%s', (library) => {
  const uses = keyUsesIn(sourcesIn(`libs/web/${library}/src`));

  it.each(LANGUAGES.slice(1))('has the keys and gaps of English in %s', (language) => {
    expect(outlineOf(library, language)).toEqual(outlineOf(library, 'en'));
  });

  it('has every key that its source asks for', () => {
    expect(missingKeys(keysOf(library), uses)).toEqual([]);
  });

  it('has no key that nothing uses', () => {
    expect(unusedKeys(keysOf(library), uses).filter((key) => !isSentByCode(key))).toEqual([]);
  });
});

it('every error code that a player can get is translated', () => {
  const keys = LIBRARIES.flatMap(keysOf);
  const codes = Object.keys(ERRORS).filter((code) => !STAFF_ERRORS.includes(code));
  expect(codes.filter((code) => !keys.includes(`errors.${code}`))).toEqual([]);
});
