import { defineFeature, mergeTexts, speaksOfExposure } from '@pavilion/app-kit';
import type { Language } from '@pavilion/contract';
import { CircleSlash2, ListChecks, Radio, ReceiptText, Trophy } from 'lucide-react';
import labels from './locales/labels.json';
import type * as Views from './views';

const texts = (language: Language): ReturnType<typeof mergeTexts> =>
  import('./texts').then((m) => m.textsIn(language));

function view<Name extends keyof typeof Views>(name: Name): () => Promise<(typeof Views)[Name]> {
  return () => import('./views').then((views) => views[name]);
}

const RESULTS = { access: 'common', title: 'results', layout: 'betting', needsOwnServer: true } as const;

export const sportsExchangeFeature = defineFeature({
  id: 'sports-exchange',
  labels,
  translations: {
    en: () => texts('en'),
    fr: () => texts('fr'),
    it: () => texts('it'),
    es: () => texts('es'),
  },
  lightTranslations: {
    en: () => mergeTexts(import('./light/locales/en.json'), import('./score/locales/en.json')),
    fr: () => mergeTexts(import('./light/locales/fr.json'), import('./score/locales/fr.json')),
    it: () => mergeTexts(import('./light/locales/it.json'), import('./score/locales/it.json')),
    es: () => mergeTexts(import('./light/locales/es.json'), import('./score/locales/es.json')),
  },
  routes: [
    { path: '/sports', access: 'common', title: 'sports', layout: 'betting', load: view('SportsPage') },
    { path: '/cricket', access: 'common', title: 'cricket', layout: 'betting', load: view('CricketPage') },
    { path: '/inplay', access: 'common', title: 'inPlay', layout: 'betting', load: view('InPlayPage') },
    {
      path: '/exchange/:gameId',
      access: 'common',
      title: 'sports',
      layout: 'betting',
      load: view('MatchPage'),
    },
    { path: '/results', ...RESULTS, load: view('ResultsPage') },
    { path: '/results/:gameId', ...RESULTS, load: view('ResultPage') },
    { path: '/mybets', access: 'protected', title: 'myBets', load: view('MyBetsPage') },
  ],
  menu: [
    { areas: ['main'], to: '/cricket', label: 'cricket', icon: CircleSlash2, order: 9, focuses: ['cricket'] },
    { areas: ['main', 'bottom'], to: '/sports', label: 'sports', icon: Trophy, order: 10 },
    { areas: ['main', 'bottom'], to: '/inplay', label: 'inPlay', icon: Radio, order: 11 },
    { areas: ['main'], to: '/results', label: 'results', icon: ListChecks, order: 67, needsOwnServer: true },
    {
      areas: ['bottom', 'account'],
      to: '/mybets',
      label: 'myBets',
      icon: ReceiptText,
      order: 20,
      audience: 'player',
    },
  ],
  slots: [
    {
      slot: 'heroAside',
      id: 'featured-match',
      lightTexts: true,
      load: () => import('./list/landing-matches').then((m) => m.FeaturedMatch),
    },
    {
      slot: 'landing',
      id: 'matches',
      lightTexts: true,
      load: () => import('./list/landing-matches').then((m) => m.LandingMatches),
    },
    {
      slot: 'headerActions',
      id: 'search',
      focuses: ['sports', 'cricket'],
      order: 10,
      labelsOnly: true,
      load: () => import('./search/search-button').then((m) => m.SearchButton),
    },
    { slot: 'home', id: 'match-centre', order: 10, load: view('MatchCentre') },
    { slot: 'home', id: 'in-play', order: 20, load: view('HomeMatches') },
    { slot: 'home', id: 'open-bets', order: 30, when: speaksOfExposure, load: view('InlineOpenBets') },
    { slot: 'homeRail', id: 'sports', load: view('SportsRail') },
    { slot: 'leftRail', id: 'sports', load: view('SportsRail') },
    { slot: 'slipPart', id: 'exchange', load: view('ExchangePart') },
    { slot: 'betRows', id: 'exchange', load: view('MarketBets') },
    { slot: 'betsActions', id: 'exchange', load: view('CancelAll') },
    { slot: 'rightDock', id: 'bet-slip', load: view('BetDock') },
  ],
});
