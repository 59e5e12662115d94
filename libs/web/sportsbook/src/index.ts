import { defineFeature, type LoadView } from '@pavilion/app-kit';
import { Flag, Gamepad2, Ticket } from 'lucide-react';
import labels from './locales/labels.json';

const needsOwnServer = true;

const loadBook: LoadView = () => import('./book/sportsbook-page').then((m) => m.SportsbookPage);

export const sportsbookFeature = defineFeature({
  id: 'sportsbook',
  labels,
  translations: {
    en: () => import('./locales/en.json'),
    fr: () => import('./locales/fr.json'),
    it: () => import('./locales/it.json'),
    es: () => import('./locales/es.json'),
  },
  routes: [
    { path: '/sportsbook2', access: 'common', title: 'sportsbook', needsOwnServer, load: loadBook },
    {
      path: '/spmsports/:category',
      access: 'protected',
      title: 'virtual',
      needsOwnServer,
      load: () => import('./virtual/virtual-page').then((m) => m.VirtualPage),
    },
  ],
  menu: [
    {
      areas: ['main'],
      to: '/spmsports/esports',
      label: 'esports',
      icon: Gamepad2,
      order: 50,
      needsOwnServer,
    },
    { areas: ['main'], to: '/spmsports/virtual', label: 'virtual', icon: Flag, order: 60, needsOwnServer },
    { areas: ['main'], to: '/sportsbook2', label: 'sportsbook', icon: Ticket, order: 65, needsOwnServer },
  ],
  slots: [
    {
      slot: 'slipPart',
      id: 'sportsbook',
      needsOwnServer,
      load: () => import('./slip/book-part').then((m) => m.BookPart),
    },
    { slot: 'ownSportsbook', id: 'sportsbook', needsOwnServer, load: loadBook },
    {
      slot: 'myBets',
      id: 'sportsbook-bets',
      needsOwnServer,
      load: () => import('./bets/bets-card').then((m) => m.MyBetsSection),
    },
  ],
});
