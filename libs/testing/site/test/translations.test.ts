import { ERRORS, LANGUAGES } from '@pavilion/contract';
import { LIBRARIES, PLAYER_ERRORS, textsOf } from './texts';
import { keyUsesIn, missingKeys, unusedKeys } from './used-keys';
import { sourcesIn } from './workspace';

const singular = (key: string) => key.replace(/_(zero|one|two|few|many|other)$/, '');
const keysOf = (library: string) => [...new Set(textsOf(library, 'en').map(([key]) => singular(key)))];
/** A `cause` is the server's English, which the other languages leave out. */
const gapsIn = (text: string) =>
  [...new Set(text.match(/{{.+?}}/g))].filter((gap) => !['{{brand}}', '{{cause}}'].includes(gap)).sort();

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
  expect(PLAYER_ERRORS.filter((code) => !keys.includes(`errors.${code}`))).toEqual([]);
});

it('every notice that the server can send is translated', () => {
  const keys = LIBRARIES.flatMap(keysOf);
  const codes = sourcesIn('libs/server')
    .filter(({ text }) => /\b(Notice|Toast)\b|notifier\.notify/.test(text))
    .flatMap(({ text }) => text.match(/(?<=')[A-Z]+(_[A-Z]+)+(?=')|[A-Z]+(_[A-Z]+)+(?=: [[{])/g) ?? [])
    .filter((code) => !(code in ERRORS));
  expect(codes).toEqual(expect.arrayContaining(['BET_WON', 'BONUS_STOPPED', 'EXCLUDED_BY_STAFF']));
  expect(codes.filter((code) => !keys.includes(`notices.${code}.message`))).toEqual([]);
});
