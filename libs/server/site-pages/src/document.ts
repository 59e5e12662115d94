import { type BrandDefinition, defaultLanguageOf } from '@pavilion/contract';
import type { Endpoints } from './endpoints';
import { BOOT_SCRIPT, START_SCRIPT } from './inline-scripts';

const escapeHtml = (text: string): string =>
  text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

export const tag = (name: 'meta' | 'link', attributes: Record<string, string>): string =>
  `<${name}${Object.entries(attributes)
    .map(([attribute, value]) => ` ${attribute}="${escapeHtml(value)}"`)
    .join('')}>`;

const jsonTag = (id: string, value: object): string =>
  `<script type="application/json" id="${id}">${JSON.stringify(value).replaceAll('<', '\\u003c')}</script>`;

/** The policy refuses `style` attributes, so each becomes a rule of the page's own style sheet. */
export function liftInlineStyles(html: string): { html: string; css: string } {
  const styles: string[] = [];
  const lifted = html.replace(/(<[a-z][^<>]*?) style="([^"]*)"/g, (_all, start: string, style: string) => {
    if (!styles.includes(style)) styles.push(style);
    return `${start} data-style="${styles.indexOf(style)}"`;
  });
  const rules = styles.map((style, index) => {
    const declarations = style.replaceAll('&quot;', '"').replaceAll('&#x27;', "'").split(';');
    return `[data-style="${index}"]{${declarations.map((each) => `${each}!important`).join(';')}}`;
  });
  return { html: lifted, css: rules.join('') };
}

export interface DocumentParts {
  brand: BrandDefinition;
  endpoints: Endpoints & { isDevelopment?: boolean };
  policy?: string;
  head: string[];
  /** Apart from the other styles, so that an open page can change them. */
  tokens: string;
  css: string;
  /** With this the page carries the definition, which the shell takes over its bundle's. */
  given?: { version?: number; previewToken?: string };
  entryUrl: string;
  /** Tags for the head that, like the entry, wait until a landing page is painted. */
  afterPaint?: string[];
  frame?: string;
  landing?: string;
}

export function renderDocument({ brand, endpoints, policy, landing, ...parts }: DocumentParts): string {
  const languages = `lang="${defaultLanguageOf(brand)}" data-languages="${brand.languages.join(' ')}"${brand.followsBrowserLanguage ? ' data-follows="browser"' : ''}`;
  const scripts = [
    ...(parts.afterPaint ?? []),
    `<script type="module" src="${parts.entryUrl}"></script>`,
  ].join('\n');
  return [
    '<!doctype html>',
    `<html ${languages} data-theme="dark" data-start="${landing ? 'landing' : 'frame'}">`,
    '<head>',
    '<meta charset="utf-8">',
    policy && tag('meta', { 'http-equiv': 'Content-Security-Policy', content: policy }),
    tag('meta', { name: 'viewport', content: 'width=device-width, initial-scale=1, viewport-fit=cover' }),
    tag('meta', { name: 'connection', content: JSON.stringify(endpoints) }),
    `<title>${escapeHtml(brand.name)}</title>`,
    `<script>${BOOT_SCRIPT}</script>`,
    landing &&
      brand.heroArt &&
      tag('link', { rel: 'preload', as: 'image', href: brand.heroArt, fetchpriority: 'high' }),
    `<style id="tokens">${parts.tokens}</style>`,
    `<style>${parts.css}</style>`,
    ...parts.head,
    !landing && scripts,
    '</head>',
    '<body><div id="root">',
    parts.frame && `<div data-prerendered="frame">${parts.frame}</div>`,
    landing && `<div data-prerendered="landing">${landing}</div>`,
    '</div>',
    parts.given && jsonTag('brand', { ...parts.given, definition: brand }),
    landing && `<template id="scripts">${scripts}</template><script>${START_SCRIPT}</script>`,
    '</body>',
    '</html>\n',
  ]
    .filter(Boolean)
    .join('\n');
}
