import type en from './locales/en.json';

/** Lets the type checker name a gateway, a field or a form that has no text. */
export type KeyIn<Group extends keyof typeof en> = keyof (typeof en)[Group];
