import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { WORKSPACE_ROOT } from '@pavilion/brand-build';
import { hashOf } from '@pavilion/site-pages';
import { themeCss } from '@pavilion/theme';

export const CONSOLE_FOLDER = join(WORKSPACE_ROOT, 'apps/backoffice');
export const BASE = '/backoffice/';

/** Applies the chosen theme before the first paint. */
const BOOT_SCRIPT = `if (document.cookie.includes('backoffice_theme=light')) document.documentElement.dataset.theme = 'light';`;

const tokens = (): string =>
  themeCss(JSON.parse(readFileSync(join(CONSOLE_FOLDER, 'src/theme.json'), 'utf8')));

export const renderPage = (entry: string, styles: readonly string[], icon: string): string =>
  [
    '<!doctype html>',
    '<html lang="en" data-theme="dark">',
    '<head>',
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    '<title>Back office</title>',
    `<link rel="icon" href="${icon}">`,
    `<script>${BOOT_SCRIPT}</script>`,
    `<style>${tokens()}</style>`,
    ...styles.map((href) => `<link rel="stylesheet" href="${href}">`),
    `<script type="module" src="${entry}"></script>`,
    '</head>',
    '<body><div id="root"></div></body>',
    '</html>\n',
  ].join('\n');

export const policy = (): string =>
  [
    "default-src 'none'",
    `script-src 'self' ${hashOf(BOOT_SCRIPT)}`,
    `style-src 'self' ${hashOf(tokens())}`,
    // A brand's logo or banner may be on any host.
    "img-src 'self' data: blob: https:",
    "font-src 'self'",
    "connect-src 'self'",
    // The studio frames a brand's preview. A PDF is fetched with the token and shown from memory.
    "frame-src 'self' blob:",
    'object-src blob:',
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; ');
