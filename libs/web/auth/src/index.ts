import { defineFeature } from '@pavilion/app-kit';
import type { AuthModal } from '@pavilion/session';
import { PANEL_PATHS } from './flow/panel-paths';
import labels from './locales/labels.json';

export const authFeature = defineFeature({
  id: 'auth',
  labels,
  translations: {
    en: () => import('./locales/en.json'),
    fr: () => import('./locales/fr.json'),
    it: () => import('./locales/it.json'),
    es: () => import('./locales/es.json'),
  },
  routes: (Object.keys(PANEL_PATHS) as AuthModal[]).map((panel) => ({
    path: PANEL_PATHS[panel],
    access: 'public',
    title: panel,
    layout: 'landing',
    load: () => import('./flow/panel-route').then((module) => module.panelRoute(panel)),
  })),
  slots: [
    {
      slot: 'heroActions',
      id: 'demo',
      labelsOnly: true,
      audience: 'visitor',
      load: () => import('./landing/try-demo-button').then((module) => module.TryDemoButton),
    },
    {
      slot: 'overlays',
      id: 'referral-link',
      labelsOnly: true,
      audience: 'visitor',
      load: () => import('./landing/referral-link').then((module) => module.ReferralLink),
    },
    {
      slot: 'overlays',
      id: 'auth-panels',
      audience: 'visitor',
      when: (state) => state.app.activeAuthModal !== null,
      load: () => import('./panels/auth-panels').then((module) => module.AuthPanels),
    },
  ],
});
