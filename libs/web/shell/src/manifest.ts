import { defineFeature } from '@pavilion/app-kit';
import { House } from 'lucide-react';
import { HomePage } from './home/home-page';
import labels from './locales/labels.json';
import { MAINTENANCE, PLAYER_HOME, PUBLIC_HOME } from './routing/redirect';

const Nothing = (): null => null;

/** The shell's own pages and texts, described as a feature describes its own. */
export const shellLibrary = defineFeature({
  id: 'shell',
  labels,
  translations: {
    en: () => import('./locales/en.json'),
    fr: () => import('./locales/fr.json'),
    it: () => import('./locales/it.json'),
    es: () => import('./locales/es.json'),
  },
  routes: [
    { path: PUBLIC_HOME, access: 'public', title: 'home', layout: 'landing', load: async () => Nothing },
    {
      path: PLAYER_HOME,
      access: 'protected',
      title: 'home',
      layout: 'betting',
      load: async () => HomePage,
    },
    {
      path: MAINTENANCE,
      access: 'common',
      title: 'maintenance',
      load: () => import('./pages/maintenance-page').then((m) => m.MaintenancePage),
    },
    {
      path: '*',
      access: 'common',
      title: 'notFound',
      load: () => import('./pages/not-found-page').then((m) => m.NotFoundPage),
    },
  ],
  menu: [
    { areas: ['bottom'], to: PUBLIC_HOME, label: 'home', icon: House, order: 0, audience: 'visitor' },
    { areas: ['bottom'], to: PLAYER_HOME, label: 'home', icon: House, order: 0, audience: 'player' },
  ],
  slots: [
    {
      slot: 'home',
      id: 'banners',
      order: 0,
      when: ({ auth }) => !auth.userProfile?.isOnBreak,
      load: () => import('./home/banners').then((m) => m.Banners),
    },
  ],
});
