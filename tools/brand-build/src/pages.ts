import type { BrandDefinition } from '@pavilion/contract';
import { type Bundle, type Files, type StartFiles, startFiles, textOf } from './bundle';
import type { BrandLook } from './definition';
import { liftInlineStyles, renderDocument, tag } from './document';
import type { Endpoints } from './endpoints';
import { ICON_TAGS, MANIFEST_TAG } from './icons';
import { BOOT_SCRIPT, START_CSS, START_SCRIPT } from './inline-scripts';
import { headerPolicy, metaPolicy } from './policy';
import type { Prerendered } from './prerender';

export interface PageInput {
  brand: BrandDefinition;
  look: BrandLook;
  endpoints: Endpoints;
  bundle: Bundle;
  prerendered: Prerendered;
}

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

/** The two pages, their policy, and what static hosts need to serve both. */
export function renderPages({ brand, look, endpoints, bundle, prerendered }: PageInput): Files {
  const landing = liftInlineStyles(prerendered.landing);
  const starts = { landing: startFiles(bundle, prerendered), frame: startFiles(bundle) };
  const css =
    look.css +
    starts.landing.styles.map((path) => textOf(bundle.files, path)).join('') +
    START_CSS +
    landing.css;
  const policy = {
    endpoints,
    ipLookupUrl: brand.ipLookupUrl,
    inlineScripts: [BOOT_SCRIPT, START_SCRIPT],
    inlineStyles: [css],
  };
  const fonts = [...bundle.files.keys()].filter((path) => /-latin-(?!ext).*\.woff2$/.test(path));

  const page = ({ entry, scripts }: StartFiles, landingHtml?: string): string =>
    renderDocument({
      brand,
      endpoints,
      css,
      policy: metaPolicy(policy),
      entryUrl: `/${entry}`,
      afterPaint: [
        ...fonts.map((path) =>
          tag('link', { rel: 'preload', as: 'font', href: `/${path}`, crossorigin: '' }),
        ),

        ...scripts.map((path) => tag('link', { rel: 'modulepreload', href: `/${path}` })),
        MANIFEST_TAG,
      ],
      frame: prerendered.frame,
      landing: landingHtml,
      head: [
        tag('meta', { name: 'description', content: prerendered.description }),
        tag('meta', { name: 'theme-color', content: look.background }),
        ...ICON_TAGS,
        // These are inlined above. A disabled link is not fetched, and tells the chunk loader so.
        ...starts.landing.styles.map((path) =>
          tag('link', { rel: 'stylesheet', href: `/${path}`, disabled: '' }),
        ),
      ],
    });

  return new Map([
    ['index.html', page(starts.landing, landing.html)],
    ['app.html', page(starts.frame)],
    ['404.html', page(starts.frame)],
    ['csp.txt', headerPolicy(policy)],
    ['_headers', hostHeaders(headerPolicy(policy))],
    ['_redirects', HOST_REDIRECTS],
    ['robots.txt', 'User-agent: *\nDisallow: /api/\n'],
  ]);
}
