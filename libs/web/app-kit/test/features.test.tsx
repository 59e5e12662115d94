import { openAuthModal, setLanguage } from '@pavilion/session';
import { createTestSite, renderView } from '@pavilion/testing-web';
import { act, screen } from '@testing-library/react';
import { defineFeature, notify, Slot, type SlotFiller } from '../src';

const texts = (language: string) =>
  jest.fn(async () => ({
    default: {
      errors: { LOW: `${language}: at least {{min, money}}` },
      notices: { WON: { title: `${language}: won`, message: '{{match}} at {{brand}}' } },
    },
  }));

const sample = (slots: SlotFiller[] = []) =>
  defineFeature({
    id: 'sample',
    translations: { en: texts('en'), fr: texts('fr'), it: texts('it'), es: texts('es') },
    slots,
  });

const section = (id: string, more: Partial<SlotFiller> = {}): SlotFiller => ({
  slot: 'home',
  id,
  load: jest.fn(async () => () => <p>{id}</p>),
  ...more,
});

it("orders the home page by the brand's choice, then by each filler's own", () => {
  const features = [
    sample([section('c', { order: 30 }), section('a', { order: 10 }), section('z'), section('y')]),
  ];
  const { site } = createTestSite({ features, brand: { homeOrder: ['y', 'absent', 'z'] } });
  expect(site.fillers.map(({ id }) => id)).toEqual(['y', 'z', 'banners', 'a', 'c']);
});

it('fetches a filler only when it is to be shown', async () => {
  const later = section('later', { slot: 'overlays', when: ({ app }) => app.activeAuthModal !== null });
  const forPlayers = section('players', { slot: 'overlays', audience: 'player' });
  const ours = section('ours', { slot: 'overlays', needsOwnServer: true });
  const { store } = await renderView(<Slot name="overlays" />, {
    features: [sample([later, forPlayers, ours])],
    isProviderMode: true,
  });
  expect(later.load).not.toHaveBeenCalled();

  await act(async () => store.dispatch(openAuthModal('login')));
  expect(await screen.findByText('later')).toBeInTheDocument();
  expect(forPlayers.load).not.toHaveBeenCalled();
  expect(ours.load).not.toHaveBeenCalled();
});

it('fetches a language when it is chosen, and words server texts in it', async () => {
  const feature = sample();
  const { store } = await renderView(null, { features: [feature] });
  expect(feature.translations.it).not.toHaveBeenCalled();
  await act(async () => store.dispatch(setLanguage('it')));

  notify({ kind: 'error', code: 'LOW', message: 'English', params: { min: 12_345.5 } });
  notify({ kind: 'success', code: 'WON', params: { match: '<i>A & B</i> $t(errors.LOW)' } });
  notify({ kind: 'error' });
  expect(await screen.findByText('it: at least 12.345,50')).toBeInTheDocument();
  expect(await screen.findByText('<i>A & B</i> $t(errors.LOW) at Sample')).toBeInTheDocument();
  expect(await screen.findByText('Si è verificato un errore')).toBeInTheDocument();
  expect(feature.translations.fr).not.toHaveBeenCalled();
});

it('uses the default language of a brand that does not offer the stored one', async () => {
  const { site, ready } = createTestSite({
    language: 'es',
    brand: { languages: ['en', 'fr'], defaultLanguage: 'fr' },
  });
  await ready;
  expect(site.i18n.language).toBe('fr');
});

it('fails a view whose texts cannot be fetched, rather than show its keys', async () => {
  const feature = sample([section('wordless')]);
  feature.translations.en = () => Promise.reject(new Error('Offline'));
  const { fillers } = createTestSite({ features: [feature] }).site;
  await expect(fillers.find(({ id }) => id === 'wordless')!.View.preload()).rejects.toThrow(
    'texts of sample',
  );
});
