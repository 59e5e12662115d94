import { namespacesOf } from '@pavilion/app-kit';
import type { Language } from '@pavilion/contract';
import { createTestSite } from '@pavilion/testing-web';
import { EVERY_FEATURE } from './every-feature';
import { LIBRARIES, textsOf } from './texts';

/** Every text that has a gap, with this name as the brand's and in each gap. */
async function textsWith(name: string, language: Language) {
  const { site, ready, close } = createTestSite({ features: EVERY_FEATURE, language, brand: { name } });
  const ns = namespacesOf(site);
  await ready;
  await site.i18n.loadNamespaces(ns);
  close();
  return LIBRARIES.flatMap((library) =>
    textsOf(library, language)
      .filter(([, text]) => /{{\w+}}/.test(text))
      .map(([key, text]) => {
        const gaps = [...text.matchAll(/{{(\w+)(,?)/g)].map(([, gap, format]) => [gap, format ? 1 : name]);
        return site.i18n.t([key, `labels:${library}.${key}`], {
          ns: [library, `${library}-light`],
          replace: Object.fromEntries(gaps),
          defaultValue: text,
        });
      }),
  ).join('\n');
}

it.each(['Ember', 'Étoile', 'Œdipe'])('French elides before %s in every text', async (name) => {
  const texts = await textsWith(name, 'fr');
  expect(texts).toContain(`Ce qu’${name}`);
  expect(texts).toContain(`Victoire d’${name}`);
  expect(texts.match(new RegExp(`.*\\b(de|\\w*que)\\s(${name}|{{).*`, 'gi'))).toBeNull();
});

it.each([
  ['fr', 'Chelsea', 'Victoire de Chelsea'],
  ['fr', 'Hull', 'Victoire de Hull'],
  ['fr', '$& {{x}}', 'Victoire de $& {{x}}'],
  ['it', 'Arsenal', ' ad Arsenal'],
  ['it', 'Everton', ' a Everton'],
  ['es', 'India', ' e India'],
  ['es', 'Hierro', ' y Hierro'],
] as const)('%s joins %s as in "%s"', async (language, name, joined) => {
  expect(await textsWith(name, language)).toContain(joined);
});
