import { createHash } from 'node:crypto';
import type { Endpoints } from './endpoints';

export interface PolicyInput {
  endpoints: Endpoints;
  ipLookupUrl?: string;
  inlineScripts: string[];
  inlineStyles: string[];
}

export const hashOf = (source: string): string =>
  `'sha256-${createHash('sha256').update(source).digest('base64')}'`;

const originsOf = (...addresses: (string | undefined)[]): string[] =>
  addresses.flatMap((address) => (address?.startsWith('http') ? [new URL(address).origin] : []));

/** The policy in the form that a <meta> element may carry. */
export function metaPolicy({ endpoints, ipLookupUrl, ...input }: PolicyInput): string {
  const { apiUrl, socketUrl } = endpoints;
  const webSockets = originsOf(socketUrl).map((origin) => origin.replace('http', 'ws'));
  const directives = {
    'default-src': ["'none'"],
    'script-src': ["'self'", ...input.inlineScripts.map(hashOf)],
    'style-src': ["'self'", ...input.inlineStyles.map(hashOf)],
    // Staff and providers may name a logo or a banner on any host.
    'img-src': ["'self'", 'data:', 'blob:', 'https:', ...originsOf(apiUrl)],
    'font-src': ["'self'", ...originsOf(apiUrl)],
    'connect-src': ["'self'", ...originsOf(apiUrl, socketUrl, ipLookupUrl), ...webSockets],
    'manifest-src': ["'self'"],
    'base-uri': ["'none'"],
    'form-action': ["'self'"],
  };
  return Object.entries(directives)
    .map(([name, sources]) => [name, ...new Set(sources)].join(' '))
    .join('; ');
}

export const headerPolicy = (input: PolicyInput, framedBy = "'none'"): string =>
  `${metaPolicy(input)}; frame-ancestors ${framedBy}`;
