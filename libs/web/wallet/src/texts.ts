import { GATEWAYS, type Language } from '@pavilion/contract';
import { GATEWAY_LOOKS } from './gateways';
import type en from './locales/en.json';

const FILES = {
  en: () => import('./locales/en.json'),
  fr: () => import('./locales/fr.json'),
  it: () => import('./locales/it.json'),
  es: () => import('./locales/es.json'),
};

/** Lets the type checker name a field or a form that has no text. */
export type KeyIn<Group extends keyof typeof en> = keyof (typeof en)[Group];

/** The feature's texts, with each gateway's own under `methods`. */
export async function textsIn(language: Language): Promise<{ default: Record<string, unknown> }> {
  const { default: texts } = await FILES[language]();
  const gateways = Object.fromEntries(GATEWAYS.map((code) => [code, GATEWAY_LOOKS[code].texts[language]]));
  return { default: { ...texts, methods: { ...texts.methods, ...gateways } } };
}
