import { mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { checkDefinition } from '../src/definition';
import { resolveEndpoints } from '../src/endpoints';
import { checkReplaceable, writeFolder } from '../src/output';

const sample = {
  id: 'sample',
  name: 'Sample',
  domains: [],
  logos: { dark: '/d.svg', light: '/l.svg' },
  icon: '/i.svg',
  bannerArt: [],
  homeOrder: [],
  theme: { accent: 'teal' },
  languages: ['en'],
  currency: 'PLAY',
  moneyMode: 'play',
  digitGrouping: 'standard',
  commissionBps: 500,
  minStake: 1,
  maxStake: 100,
  phoneCountries: 'india',
  registration: { form: 'classic', mobilePanel: 'classic', otpRequired: true, emailRequired: false },
  gateways: [],
  protectionProfile: 'standard',
  features: ['auth'],
  copyrightYear: 2025,
};

describe('a definition', () => {
  it('that is sound passes unchanged', () => expect(checkDefinition(sample, 'sample')).toEqual(sample));

  it.each([
    [{ id: 'other' }, 'id: must be "sample"'],
    [{ domains: ['https://a.test'] }, 'domains.0: must be a lower-case host name'],
    [{ logos: { dark: '/d.svg' } }, 'logos.light:'],
    [{ commissionBps: 2.5 }, 'commissionBps:'],
    [{ minStake: 101 }, 'minStake: must not be above maxStake'],
    [{ moneyMode: 'real' }, 'currency: PLAY cannot be real money'],
    [{ features: ['content'] }, 'features: must include "auth"'],
    [{ theme: { accent: 'teal', tint: 'tael' } }, 'theme.tint: "tael" is not an opaque colour'],
    [{ comission: 5 }, '"comission"'],
  ])('with %j is refused by the name of the field', (change, message) => {
    expect(() => checkDefinition({ ...sample, ...change }, 'sample')).toThrow(message);
  });
});

describe('the addresses', () => {
  it.each([
    [{}, '/api', '', false],
    [{ server: 'https://a.test/api/' }, 'https://a.test/api', 'https://a.test', false],
    [{ api: ' https://A.test/v2/ ' }, 'https://a.test/v2', 'https://a.test', true],
    [
      { api: 'https://a.test', socket: 'wss://s.test:81/public/' },
      'https://a.test',
      'https://s.test:81',
      true,
    ],
  ])('%j are read', (options, apiUrl, socketUrl, isProviderMode) => {
    expect(resolveEndpoints(options)).toEqual({ apiUrl, socketUrl, isProviderMode });
  });

  it.each([
    [{ api: 'a.test' }, '--api must be an http or https address'],
    [{ api: 'https://a.test;b' }, '--api must be'],
    [{ api: 'https://a.test?key=1' }, '--api must be'],
    [{ socket: 'https://s.test' }, '--socket needs --api'],
    [{ api: 'https://a.test', socket: 'https://s.test/io' }, '--socket takes an origin'],
    [{ api: 'https://a.test', server: 'https://b.test' }, 'not both'],
  ])('%j are refused', (options, message) => expect(() => resolveEndpoints(options)).toThrow(message));
});

it("a build replaces an earlier build, and never someone's files", async () => {
  const parent = await mkdtemp(join(tmpdir(), 'brand-build-'));
  const out = join(parent, 'site');
  const build = (script: string) =>
    writeFolder(
      out,
      new Map([
        ['brand.json', '{}'],
        ['csp.txt', ''],
        [`assets/${script}`, 'code'],
      ]),
    );

  await build('old.js');
  await checkReplaceable(out);
  await build('new.js');
  expect((await readdir(join(out, 'assets'))).sort()).toEqual(['new.js', 'new.js.br', 'new.js.gz']);
  expect(String(gunzipSync(await readFile(join(out, 'assets/new.js.gz'))))).toBe('code');
  expect(await readdir(parent)).toEqual(['site']);

  await writeFile(join(parent, 'notes.txt'), 'mine');
  await expect(checkReplaceable(parent)).rejects.toThrow("not a brand's build");
  await rm(parent, { recursive: true });
});
