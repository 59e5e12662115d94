import { defineFeature, type Feature } from '@pavilion/app-kit';
import labels from './locales/labels.json';
import type { ContentOptions } from './options';

export type { PageText } from '@pavilion/contract/site';
export type { ContentOptions } from './options';

/** Each is also its page's path. The first three are the footer's support links. */
const PAGES = [
  'help',
  'contactus',
  'aboutus',
  'gamesrule',
  'fairplay',
  'responsiblegame',
  'terms',
  'privacypolicy',
] as const;

/** The information pages, with whatever a brand replaces in them. */
export const createContentFeature = (options: ContentOptions = {}): Feature<'content'> =>
  defineFeature({
    id: 'content',
    labels,
    ownPages: options.pages,
    translations: {
      en: () => import('./locales/en.json'),
      fr: () => import('./locales/fr.json'),
      it: () => import('./locales/it.json'),
      es: () => import('./locales/es.json'),
    },
    routes: PAGES.map((id) => ({
      path: `/${id}`,
      access: 'common',
      title: id,
      load: () => import('./views').then((m) => m.loadView(id, options)),
    })),
    menu: PAGES.map((id, order) => ({
      areas: [order < 3 ? 'footerHelp' : 'footerLegal'],
      to: `/${id}`,
      label: id,
      order,
    })),
  });

export const contentFeature = createContentFeature();
