import { defineFeature } from '@pavilion/app-kit';

export const notificationsFeature = defineFeature({
  id: 'notifications',
  translations: {
    en: () => import('./locales/en.json'),
    fr: () => import('./locales/fr.json'),
    it: () => import('./locales/it.json'),
    es: () => import('./locales/es.json'),
  },
  slots: [
    {
      slot: 'headerActions',
      id: 'bell',
      audience: 'player',
      needsOwnServer: true,
      load: () => import('./bell').then((m) => m.Bell),
    },
  ],
});
