import { runInNewContext } from 'node:vm';
import { type Client, startTestServer, testBrand, type TestServer } from '@pavilion/testing-server';
import { newForm } from '@pavilion/testing-server/accounts';
import { fillLanguageFile, pseudo } from '@pavilion/testing-server/languages';
import { newBrand, studioOf } from '@pavilion/testing-server/studio';
import { checkTextFile } from '../src/words/brand-words';
import { checkText } from '../src/words/check-text';
import { pluralFormsHeader, pluralsOf } from '../src/words/plurals';
import { shippedCatalogue } from '../src/words/shipped-catalogue';

let server: TestServer;
let admin: Client;
beforeAll(async () => {
  server = await startTestServer({
    brands: [
      testBrand('alpha', { registration: { ...testBrand('alpha').registration, otpRequired: true } }),
      testBrand('beta'),
    ],
  });
  admin = await server.staff();
});
afterAll(() => server.stop());

const PATH = '/admin/brands/alpha';
const download = async (language: string) =>
  (await admin.get(`${PATH}/language-files?language=${language}`)).bytes.toString();
const upload = (language: string, file: Buffer | string) =>
  admin.postForm(`${PATH}/language-files`, { language, file: Buffer.from(file) });
const json = async (address: string) =>
  JSON.parse((await admin.get(address.replace('/api', ''))).bytes.toString());
const entry = (id: string) => shippedCatalogue().entries.get(id)!;

describe('a text', () => {
  const LAPSED = 'sports-exchange:notices.BET_LAPSED.message';
  const RAIN = 'content:fancy.rain.void';
  it.each([
    ['shell:landing.join', 'Los, {{ brand }}\n', { forms: ['Los, {{brand}}'] }],
    ['casino-light:tiles.staked', '{{stake}} von {{player}}', { forms: ['{{stake, money}} von {{player}}'] }],
    ['casino-light:tiles.staked', '{{player}} setzte', { problem: '{{stake, money}} is missing.' }],
    [
      'casino-light:tiles.staked',
      '{{spieler}} {{stake}}',
      { problem: expect.stringMatching(/^{{spieler}} is not/) },
    ],
    ['casino-light:tiles.staked', '{{player} {{stake}}', { problem: expect.stringContaining('pair up') }],
    [
      'shell:landing.join',
      '$t(shell:landing.join)',
      { problem: expect.stringContaining('not a placeholder') },
    ],
    ['shell:landing.join', '<b>Los</b>', { problem: expect.stringContaining('Leave HTML out') }],
    ['shell:landing.join', '**Los**', { problem: expect.stringContaining('cannot have bold') }],
    [
      LAPSED,
      '{{match}} {{market}} {{amount}}',
      { problem: '$t(sports-exchange:lapse.{{lapse}}) is missing.' },
    ],
    [RAIN, '**Regen', { problem: expect.stringContaining('no ** to end it') }],
    [RAIN, '[Regen](https://example.org)', { problem: expect.stringContaining('has no link') }],
  ])('%s as %j', (id, text, expected) => expect(checkText(entry(id), 'de', [text])).toEqual(expected));

  it('of our own passes its own checks, in each of our languages', () => {
    const refused = [...shippedCatalogue().entries.values()].flatMap((each) =>
      Object.entries(each.ours).flatMap(([language, { one, other }]) => {
        const checked = checkText(each, language, each.isPlural ? [one!, other] : [other]);
        return 'problem' in checked ? `${language} ${each.id}: ${checked.problem}` : [];
      }),
    );
    expect(refused).toEqual([]);
  });

  it('may spell out a count only in a form that is for one number', () => {
    const forms = ['один пробег', '{{count}} пробега', '{{count}} пробегов'];
    expect(checkText(entry('sports-exchange:score.runs'), 'pl', forms)).toEqual({ forms });
    expect(checkText(entry('sports-exchange:score.runs'), 'ru', forms)).toEqual({
      problem: 'The form for 1, 21, 31, 41, 51…: {{count}} is missing.',
    });
  });

  it('is checked in a file from elsewhere too, which loses what is no text of ours', () => {
    const file = '{"__proto__":{"x":"y"},"spare":"$t(spare)","landing":{"join":"Los"}}';
    expect(checkTextFile(JSON.parse(file), 'de', 'shell')).toBe('{"landing":{"join":"Los"}}');
    expect(() => checkTextFile({ landing: { join: '$t(x)' } }, 'de', 'shell')).toThrow(/shell:landing.join/);
  });
});

it.each(['de', 'fr', 'ja', 'ru', 'pl', 'cs', 'ro', 'lv', 'lt', 'sl', 'cy', 'ga', 'hi', 'is', 'fil', 'pt-PT'])(
  "gettext's plural rule for %s agrees with CLDR",
  (language) => {
    const formOf = runInNewContext(`n => ${pluralFormsHeader(language).replace(/.*plural=/, '')}`);
    const rules = new Intl.PluralRules(language);
    const counts = Array.from({ length: 1300 }, (_, count) => count);
    expect(
      counts.filter((n) => pluralsOf(language).written[formOf(n)]?.category !== rules.select(n)),
    ).toEqual([]);
  },
);

describe('a language file', () => {
  it('adds a language, which reaches the SMS too', async () => {
    const empty = await download('pl');
    expect(empty).toContain('#. {{stake, money}} becomes an amount with its currency.');
    const { data: report } = await upload(
      'pl',
      fillLanguageFile(empty, (text, _id, form) => pseudo(text) + '!'.repeat(form)),
    );
    expect(report).toMatchObject({
      refused: [],
      missing: [],
      unknown: 0,
      coverage: { own: report.taken, missing: 0 },
    });
    expect(report.taken).toBeGreaterThan(2000);
    expect((await json(report.files['sports-exchange-light'])).score).toMatchObject({
      runs_one: '{{count}} rüns',
      runs_few: '{{count}} rüns!',
      runs_many: '{{count}} rüns!!',
      runs_other: '{{count}} rüns!!',
    });

    await studioOf(admin, 'alpha').change({ languages: ['en', 'pl'], texts: { pl: report.files } });
    expect((await upload('pl', await download('pl'))).data.files).toEqual(report.files);
    expect((await admin.ok('get', `${PATH}/page-template?article=help&language=pl`)).lead).toMatch(/^Qüick/);
    await server.visitor('alpha').post('/sendOtpToMobile', newForm(), { 'accept-language': 'pl' });
    expect(server.sms.at(-1)?.body).toMatch(/^\d{6} is yöür Alpha/);
  });

  it('of one of our languages, uploaded as it came, stores nothing', async () => {
    expect((await upload('fr', await download('fr'))).data).toMatchObject({
      files: {},
      refused: [],
      missing: [],
    });
  });

  it('gives its good texts, and the reason for each of the others', async () => {
    const given: Record<string, string> = {
      'shell:landing.join': 'Los',
      'casino-light:tiles.staked': 'Falsch',
      'casino-light:tiles.all': 'Alle',
    };
    const file = fillLanguageFile(await download('de'), (_text, id) => given[id] ?? '')
      .toString()
      .replace('msgctxt "casino-light:tiles.all"', '#, fuzzy\n$&');
    const { data } = await upload('de', `${file}\n\nmsgctxt "__proto__"\nmsgid "a"\nmsgstr "b"`);
    expect(data).toMatchObject({ taken: 1, unknown: 1, files: { shell: expect.any(String) } });
    expect(data.refused.map(({ reason }) => reason).sort()).toEqual([
      'It is marked as needing work (fuzzy).',
      '{{player}} is missing.',
    ]);
    expect(data.missing).toHaveLength(data.coverage.total - 3);
  });

  const small = (header = 'Language: de_DE\\nContent-Type: text/plain; charset=UTF-8\\n') =>
    `msgid ""\nmsgstr "${header}"\n\nmsgctxt "casino-light:tiles.all"\nmsgid "All games"\nmsgstr ""\n"Spiele für "\n"alle"`;

  it.each([
    ['as it is', small()],
    ['with a BOM and CRLF', `\ufeff${small().replaceAll('\n', '\r\n')}`],
    ['in UTF-16', Buffer.from(`\ufeff${small()}`, 'utf16le')],
    ['in Latin-1', Buffer.from(small('Content-Type: text/plain; charset=ISO-8859-1\\n'), 'latin1')],
  ])('reads the same %s', async (_name, file) => {
    const { data } = await upload('de', file);
    expect(await json(data.files['casino-light'])).toEqual({ tiles: { all: 'Spiele für alle' } });
  });

  it.each([
    ['another language', small('Language: nl\\n'), /in Dutch, not German/],
    ['a lost quotation mark', small().replace('für "', 'für '), /^Line 7 /],
    ['the wrong character set', Buffer.from(small(), 'latin1'), /Save it as UTF-8/],
    ['a compiled file', Buffer.from('de12049500000000', 'hex'), /compiled MO file/],
    ['JSON', '{"a":"b"}', /not a PO file/],
  ])('is refused for %s', async (_name, file, message) =>
    expect(await upload('de', file)).toMatchObject({
      status: 400,
      body: { message: expect.stringMatching(message) },
    }),
  );

  it('is not offered for a language that is written from right to left', async () =>
    expect((await admin.get(`${PATH}/language-files?language=ar`)).body.message).toMatch(/right to left/));
});

it('finds a text by what players read, rewords it, and takes that back', async () => {
  const path = '/admin/brands/beta/texts';
  const [row] = (await admin.ok('get', `${path}?language=it&search=TUTTI%20i%20giochi`)).items;
  expect(row).toMatchObject({ english: 'All games', forms: ['Tutti i giochi'], state: 'ours' });

  const { files } = await admin.ok('post', path, { language: 'it', id: row.id, forms: ['Ogni gioco'] });
  await studioOf(admin, 'beta').save({ texts: { it: files } });
  expect(await admin.ok('get', `${path}?language=it&state=own`)).toMatchObject({
    items: [{ forms: ['Ogni gioco'] }],
    nextCursor: null,
  });
  expect((await admin.ok('get', '/admin/brands/beta/text-coverage')).it).toMatchObject({
    own: 1,
    missing: 0,
  });
  expect(await admin.ok('post', path, { language: 'it', id: row.id, forms: null })).toEqual({ files: {} });
});

it("counts a legal page as the brand's own only once it has words of its own, in every language", async () => {
  const brand = await newBrand(admin, 'Lido');
  const store = async (page: object) => (await admin.ok('post', `${brand.path}/pages`, { page })).address;
  const ownWith = async (terms: object) => (await brand.save({ pages: { terms } })).definition.ownLegalPages;
  const template = await admin.ok('get', `${brand.path}/page-template?article=terms&language=it`);
  const written = { ...template, sections: [{ id: 'a', title: 'Noi', body: ['Lido S.r.l., {{brand}}'] }] };
  const [copy, own] = [
    await store({ ...template, sections: template.sections.slice(1) }),
    await store(written),
  ];

  expect(await ownWith({ it: copy })).toEqual([]);
  expect(await ownWith({ it: await store({ ...template, sections: [] }) })).toEqual([]);
  expect(await ownWith({ it: own, en: copy })).toEqual([]);
  expect(await ownWith({ it: own })).toEqual(['terms']);
  expect(await admin.ok('get', `${brand.path}/pages?address=${own}`)).toEqual(written);

  const { files } = await admin.ok('post', `${brand.path}/texts`, {
    language: 'it',
    id: 'shell:landing.join',
    forms: ['Entra'],
  });
  expect((await brand.trySave({ pages: { help: { it: files.shell } } })).body.params.field).toBe(
    'pages.help.it',
  );
  const { body } = await admin.post(`${brand.path}/pages`, {
    page: { ...written, lead: '[x](javascript:go)' },
  });
  expect(body.message).toMatch(/links to javascript:go/);
});
