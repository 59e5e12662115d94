import { defineFeature } from '@pavilion/app-kit';
import { UserRound } from 'lucide-react';
import labels from './locales/labels.json';

export const accountFeature = defineFeature({
  id: 'account',
  labels,
  translations: {
    en: () => import('./locales/en.json'),
    fr: () => import('./locales/fr.json'),
    it: () => import('./locales/it.json'),
    es: () => import('./locales/es.json'),
  },
  routes: [
    {
      path: '/profile',
      access: 'protected',
      title: 'profile',
      load: () => import('./profile-page').then((module) => module.ProfilePage),
    },
  ],
  menu: [
    { areas: ['account'], to: '/profile', label: 'profile', icon: UserRound, order: 5, audience: 'player' },
    { areas: ['bottom'], to: '/profile', label: 'profile', icon: UserRound, order: 90, audience: 'player' },
  ],
});
