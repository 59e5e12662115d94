import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type ErrorCode, ERRORS } from '@pavilion/contract';
import { foldersWith, ROOT, sourcesIn } from './workspace';

/** Only the staff routes answer with these. The contract keeps them in objects named `..._STAFF_ERRORS`. */
const STAFF_ERRORS = sourcesIn('libs/shared/contract')
  .flatMap(({ text }) => text.match(/STAFF_ERRORS = \{[^]*?\} as const/g) ?? [])
  .flatMap((object) => object.match(/[A-Z_]+(?=: \[)/g) ?? []);

export const PLAYER_ERRORS = Object.keys(ERRORS).filter(
  (code) => !STAFF_ERRORS.includes(code),
) as ErrorCode[];

export const LIBRARIES = foldersWith('libs/web', 'src/locales/en.json');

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
export const textsOf = (library: string, language: string) =>
  [
    ...read(library, language),
    ...['labels', 'texts'].flatMap((name) => read(library, name)).map((all) => all[language]),
  ].flatMap((texts) => flatten(texts));
