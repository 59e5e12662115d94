import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type MadeFile, madePage, onFirstUse } from './sites/made-file';
import type { ServedSite } from './sites/read-sites';

/** Sources that an area needs the pages' Content-Security-Policy to allow, by its settings. */
export type PageOrigins = Partial<Record<'connect-src' | 'media-src' | 'frame-src', readonly string[]>>;

const PAGES = ['index.html', 'app.html', '404.html'];
const META_POLICY = /<meta http-equiv="Content-Security-Policy"[^>]*>/;

export function widenPolicy(policy: string, additions: readonly PageOrigins[]): string {
  const directives = new Map(
    policy.split('; ').map((directive) => {
      const [name = '', ...sources] = directive.split(' ');
      return [name, sources];
    }),
  );
  for (const [name, sources] of additions.flatMap((origins) => Object.entries(origins))) {
    if (sources.length > 0) directives.set(name, [...new Set([...(directives.get(name) ?? []), ...sources])]);
  }
  return [...directives].map(([name, sources]) => [name, ...sources].join(' ')).join('; ');
}

/** A browser obeys both the header and the page's own copy of the policy, so a wider header needs the copy gone. */
export const withoutPolicyCopy = (html: string): string => html.replace(META_POLICY, '');

export function withPageOrigins(site: ServedSite, additions: readonly PageOrigins[]): ServedSite {
  const contentSecurityPolicy = widenPolicy(site.contentSecurityPolicy, additions);
  if (contentSecurityPolicy === site.contentSecurityPolicy) return site;
  const pageAt = (name: string): (() => Promise<MadeFile>) =>
    onFirstUse(async () => madePage(withoutPolicyCopy(await readFile(join(site.folder, name), 'utf8'))));
  return { ...site, contentSecurityPolicy, made: new Map(PAGES.map((name) => [name, pageAt(name)])) };
}
