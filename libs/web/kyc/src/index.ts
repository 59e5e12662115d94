import { defineFeature } from '@pavilion/app-kit';
import type { SessionState } from '@pavilion/session';
import { ShieldCheck } from 'lucide-react';
import labels from './locales/labels.json';

const isMember = ({ auth }: SessionState): boolean => !auth.user?.isDemo;
const prompt = { id: 'verification', order: -10, when: isMember, needsOwnServer: true } as const;

export const kycFeature = defineFeature({
  id: 'kyc',
  labels,
  translations: {
    en: () => import('./locales/en.json'),
    fr: () => import('./locales/fr.json'),
    it: () => import('./locales/it.json'),
    es: () => import('./locales/es.json'),
  },
  routes: [
    {
      path: '/kyc',
      access: 'protected',
      title: 'kyc',
      load: () => import('./kyc-page').then((module) => module.KycPage),
    },
  ],
  menu: [{ areas: ['account'], to: '/kyc', label: 'kyc', icon: ShieldCheck, order: 80, audience: 'player' }],
  slots: [
    { ...prompt, slot: 'home', load: () => import('./status/prompts').then((module) => module.HomePrompt) },
    { ...prompt, slot: 'profile', load: () => import('./status/prompts').then((module) => module.Prompt) },
  ],
});
