import type { Brand } from '@pavilion/app-kit';
import { memoryStorage, setLanguage } from '@pavilion/session';
import { renderSite } from '@pavilion/testing-web';
import { act, screen } from '@testing-library/react';

const files = {
  '/de-shell.json': { landing: { join: 'Bei {{brand}} mitspielen' } },
  '/de-labels.json': { shell: { home: 'Start' } },
  '/it-shell.json': { landing: { join: 'Entra nel club', facts: 'not a group' } },
};
const brand: Partial<Brand> = {
  name: 'Lido',
  languages: ['en', 'it', 'de', 'pt-BR'],
  defaultLanguage: 'it',
  headline: { it: 'Gioca da noi' },
  texts: { de: { shell: '/de-shell.json', labels: '/de-labels.json' }, 'pt-BR': { shell: '/lost.json' } },
};
const languageOnScreen = async () =>
  (await screen.findAllByRole('button', { name: /^L\w+: / }))[0]!.textContent;

it.each([
  [false, ['de-AT'], 'Italiano'],
  [true, ['nl', 'de-AT', 'en'], 'Deutsch'],
  [true, ['pt-PT'], 'Português (Brasil)'],
  [true, ['ja'], 'Italiano'],
])('a first visit, following the browser (%s) in %j, is in %s', async (follows, browserLanguages, name) => {
  await renderSite({ brand: { ...brand, followsBrowserLanguage: follows }, files, browserLanguages });
  expect(await languageOnScreen()).toBe(name);
  expect(screen.getByRole('heading', { level: 1 })).toHaveTextContent('Gioca da noi');
});

it("a player's choice outlasts a reload, and the browser's language", async () => {
  const scenario = { brand: { ...brand, followsBrowserLanguage: true }, files, storage: memoryStorage() };
  const first = await renderSite({ ...scenario, browserLanguages: ['en'] });
  await act(async () => first.store.dispatch(setLanguage('de')));
  await first.flush();
  first.unmount();
  await renderSite({ ...scenario, browserLanguages: ['en'] });
  expect(await languageOnScreen()).toBe('Deutsch');
  expect(screen.getAllByText('Bei Lido mitspielen')).not.toEqual([]);
});

it('takes a changed definition in place: a rewording comes and goes, and so does a language', async () => {
  const { site } = await renderSite({ brand, files, language: 'de' });
  const join = site.i18n.t('shell:landing.join', { lng: 'it' });
  const reworded = { ...site.brand, languages: ['it', 'en'], texts: { it: { shell: '/it-shell.json' } } };
  await act(() => site.applyTexts(reworded));
  expect(screen.getAllByText('Entra nel club')).not.toEqual([]);
  expect(site.i18n.exists('shell:landing.facts.minStake')).toBe(true);

  await act(() => site.applyTexts({ ...reworded, texts: {} }));
  expect(screen.getAllByText(join)).not.toEqual([]);

  await act(() => site.applyTexts({ ...site.brand, name: 'Mare' }));
  expect(screen.getAllByText('Bei Mare mitspielen')).not.toEqual([]);
});
