import { defineFeature, type LoadView, speaksOfExposure } from '@pavilion/app-kit';
import { Flag, Gamepad2, ReceiptText, Ticket } from 'lucide-react';
import labels from './locales/labels.json';
import type * as Views from './shared-views';

const needsOwnServer = true;

function view<Name extends keyof typeof Views>(name: Name): () => Promise<(typeof Views)[Name]> {
  return () => import('./shared-views').then((views) => views[name]);
}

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
      path: '/sportsbook2/:gameId',
      access: 'common',
      title: 'sportsbook',
      needsOwnServer,
      load: () => import('./book/match-page').then((m) => m.MatchPage),
    },
    {
      path: '/spmsports/:category',
      access: 'protected',
      title: 'virtual',
      needsOwnServer,
      load: () => import('./virtual/virtual-page').then((m) => m.VirtualPage),
    },
    { path: '/mybets', access: 'protected', title: 'myBets', needsOwnServer, load: view('MyBetsPage') },
  ],
  menu: [
    {
      areas: ['bottom', 'account'],
      to: '/mybets',
      label: 'myBets',
      icon: ReceiptText,
      order: 20,
      audience: 'player',
      needsOwnServer,
    },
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
      load: view('BookPart'),
    },
    { slot: 'ownSportsbook', id: 'sportsbook', needsOwnServer, load: loadBook },
    { slot: 'betRows', id: 'sportsbook', needsOwnServer, load: view('ListedBets') },
    {
      slot: 'home',
      id: 'open-bets',
      order: 30,
      when: speaksOfExposure,
      needsOwnServer,
      load: view('InlineOpenBets'),
    },
    { slot: 'rightDock', id: 'bet-slip', needsOwnServer, load: view('BetDock') },
  ],
});
