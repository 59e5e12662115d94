import { defineFeature, type Feature, type FeatureRoute, type MenuItem } from '@pavilion/app-kit';
import { MessagesSquare } from 'lucide-react';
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

type Label = keyof typeof labels.en;

const threadRoute = (
  path: string,
  access: FeatureRoute['access'],
  view: 'ThreadsPage' | 'ThreadPage' | 'LinkedThreadPage',
): FeatureRoute<Label> => ({
  path,
  access,
  title: 'messages',
  needsOwnServer: true,
  load: () => import('./threads').then((m) => m[view]),
});

/** Messages to staff, and the information pages, with whatever a brand replaces in them. */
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
    routes: [
      ...PAGES.map((id): FeatureRoute<Label> => ({
        path: `/${id}`,
        access: 'common',
        title: id,
        load: () => import('./views').then((m) => m.loadView(id, options)),
      })),
      threadRoute('/messages', 'protected', 'ThreadsPage'),
      threadRoute('/messages/:id', 'protected', 'ThreadPage'),
      threadRoute('/conversation/:id', 'common', 'LinkedThreadPage'),
    ],
    menu: [
      ...PAGES.map((id, order): MenuItem<Label> => ({
        areas: [order < 3 ? 'footerHelp' : 'footerLegal'],
        to: `/${id}`,
        label: id,
        order,
      })),
      {
        areas: ['account'],
        to: '/messages',
        label: 'messages',
        icon: MessagesSquare,
        order: 85,
        needsOwnServer: true,
      },
    ],
  });

export const contentFeature = createContentFeature();
