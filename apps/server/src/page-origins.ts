import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Site } from './sites/read-sites';

/** Sources that an area needs the pages' Content-Security-Policy to allow, by its settings. */
export type PageOrigins = Partial<Record<'connect-src' | 'media-src' | 'frame-src', readonly string[]>>;

interface Page {
  readonly html: string;
  readonly gzipped: Buffer;
}

export interface WidenedSite extends Site {
  /** Pages to send in place of the files of those names. */
  readonly pages?: ReadonlyMap<string, Page>;
}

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
export function withPageOrigins(site: Site, areas: readonly { pageOrigins?: PageOrigins }[]): WidenedSite {
  const additions = areas.flatMap(({ pageOrigins }) => pageOrigins ?? []);
  const contentSecurityPolicy = widenPolicy(site.contentSecurityPolicy, additions);
  if (contentSecurityPolicy === site.contentSecurityPolicy) return site;
  function withoutCopy(name: string): Page {
    const html = readFileSync(join(site.folder, name), 'utf8').replace(META_POLICY, '');
    return { html, gzipped: gzipSync(html, { level: 9 }) };
  }
  return { ...site, contentSecurityPolicy, pages: new Map(PAGES.map((name) => [name, withoutCopy(name)])) };
}
