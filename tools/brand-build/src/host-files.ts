import type { Files, SitePages } from '@pavilion/site-pages';

const hostHeaders = (policy: string): string => `/*
  Content-Security-Policy: ${policy}
  X-Content-Type-Options: nosniff
  Referrer-Policy: strict-origin-when-cross-origin
/assets/*
  Cache-Control: public, max-age=31536000, immutable
`;

// A missing asset must be a 404, or the page would be cached for a year under the asset's name.
const HOST_REDIRECTS = `/assets/* /404.html 404
/* /app.html 200
`;

export const ROBOTS = ['robots.txt', 'User-agent: *\nDisallow: /api/\n'] as const;

/** The two pages, their policy, and what static hosts need to serve both. */
export const hostFiles = ({ landing, frame, policy }: SitePages): Files =>
  new Map([
    ['index.html', landing],
    ['app.html', frame],
    ['404.html', frame],
    ['csp.txt', policy],
    ['_headers', hostHeaders(policy)],
    ['_redirects', HOST_REDIRECTS],
    ROBOTS,
  ]);
