import { join } from 'node:path';
import { namespacesOf } from '@pavilion/app-kit';
import { createTestSite } from '@pavilion/testing-web';
import { EVERY_FEATURE } from './every-feature';
import { LIBRARIES, textsOf } from './texts';
import { ROOT } from './workspace';

const words = (file: string) => jest.requireActual(join(ROOT, 'libs/server/brands/src/words', file));
const entries = [...words('catalogue.ts').readCatalogue(join(ROOT, 'libs/web')).entries.values()];
const singular = (key: string) => key.replace(/_(one|other)$/, '');

it("the studio's catalogue has each text that a site loads, under the namespace that loads it", async () => {
  const { site } = createTestSite({ features: EVERY_FEATURE });
  await site.i18n.loadNamespaces(namespacesOf(site));
  const listed = new Set(
    entries.flatMap(({ namespaces, key }) => namespaces.map((name) => `${name}:${key}`)),
  );
  const loaded = Object.entries(site.i18n.getDataByLanguage('en')!).flatMap(([name, texts]) =>
    [...words('text-files.ts').flatten(texts).keys()].map((key) => `${name}:${singular(key)}`),
  );
  expect(loaded.length).toBeGreaterThan(1000);
  expect(loaded.filter((id) => !listed.has(id))).toEqual([]);
});

it.each(LIBRARIES)("the studio's catalogue has the texts that come with the code of %s too", (library) => {
  const keys = entries
    .filter((entry) => entry.library === library)
    .map(({ key }) => key.replace(`${library}.`, ''));
  const isListed = (key: string) => keys.includes(singular(key).replace(`${library}.`, ''));
  expect(textsOf(library, 'en').filter(([key]) => !isListed(key))).toEqual([]);
});
