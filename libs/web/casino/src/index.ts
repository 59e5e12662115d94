import { defineFeature } from '@pavilion/app-kit';
import { Cherry, Dices, Spade } from 'lucide-react';
import labels from './locales/labels.json';

type Lobby = typeof import('./lobby/pages');

const fromLobby = (name: keyof Lobby) => async (): Promise<Lobby[keyof Lobby]> =>
  (await import('./lobby/pages'))[name];
const own = { needsOwnServer: true } as const;

export const casinoFeature = defineFeature({
  id: 'casino',
  labels,
  translations: {
    en: () => import('./locales/en.json'),
    fr: () => import('./locales/fr.json'),
    it: () => import('./locales/it.json'),
    es: () => import('./locales/es.json'),
  },
  lightTranslations: {
    en: () => import('./light/locales/en.json'),
    fr: () => import('./light/locales/fr.json'),
    it: () => import('./light/locales/it.json'),
    es: () => import('./light/locales/es.json'),
  },
  routes: [
    { ...own, path: '/casino', access: 'common', title: 'casino', load: fromLobby('CasinoPage') },
    { ...own, path: '/livecasino', access: 'common', title: 'liveCasino', load: fromLobby('LiveCasinoPage') },
    { ...own, path: '/slots', access: 'protected', title: 'slots', load: fromLobby('SlotsPage') },
    {
      ...own,
      path: '/casino/:gameId',
      access: 'common',
      title: 'casino',
      load: () => import('./page/game-page').then((m) => m.GamePage),
    },
    {
      ...own,
      path: '/jetfair',
      access: 'protected',
      title: 'casino',
      load: () => import('./page/game-page').then((m) => m.JetPage),
    },
  ],
  menu: [
    { ...own, areas: ['main', 'bottom'], to: '/casino', label: 'casino', icon: Dices, order: 30 },
    { ...own, areas: ['main'], to: '/livecasino', label: 'liveCasino', icon: Spade, order: 40 },
    { ...own, areas: ['main'], to: '/slots', label: 'slots', icon: Cherry, order: 45, focuses: ['casino'] },
  ],
  slots: [
    {
      ...own,
      slot: 'home',
      id: 'games',
      order: 40,
      lightTexts: true,
      load: () => import('./lobby/landing').then((m) => m.HomeGames),
    },
    {
      ...own,
      slot: 'heroAside',
      id: 'top-games',
      lightTexts: true,
      load: () => import('./lobby/landing').then((m) => m.HeroGames),
    },
    {
      ...own,
      slot: 'landing',
      id: 'games',
      lightTexts: true,
      load: () => import('./lobby/landing').then((m) => m.LandingGames),
    },
    { ...own, slot: 'home', id: 'game-shelves', order: 45, load: fromLobby('HomeShelves') },
    { ...own, slot: 'homeRail', id: 'games', load: fromLobby('GamesRail') },
    { ...own, slot: 'ownGames', id: 'own-games', load: fromLobby('OwnGamesPage') },
    { slot: 'fairPlay', id: 'verifier', load: () => import('./fairness/verifier').then((m) => m.Verifier) },
  ],
});
