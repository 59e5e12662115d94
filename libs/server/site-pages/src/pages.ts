import { type BrandDefinition, defaultLanguageOf } from '@pavilion/contract';
import { fontsInUse } from '@pavilion/theme';
import type { BundleMap } from './build-folder';
import { type DocumentParts, liftInlineStyles, renderDocument, tag } from './document';
import { type Endpoints, OWN_ORIGIN } from './endpoints';
import { ICON_TAGS, MANIFEST_TAG, SHARE_PICTURE } from './icons';
import { BOOT_SCRIPT, START_CSS, START_SCRIPT } from './inline-scripts';
import { lookOf } from './look';
import { headerPolicy, metaPolicy, type PolicyInput } from './policy';
import type { Prerendered } from './renderer';
import { type StartFiles, startFiles } from './start-files';

export interface PageInput {
  brand: BrandDefinition;
  /** Of a definition that was published in the studio. The page then carries it, for its bundle has another or none. */
  version?: number;
  endpoints: Endpoints;
  bundle: BundleMap;
  prerendered: Prerendered;
}

export interface SitePages {
  landing: string;
  /** For every other path. */
  frame: string;
  /** For the Content-Security-Policy header. */
  policy: string;
}

const cssOf = ({ styles }: BundleMap, start: StartFiles): string =>
  start.styles.map((path) => styles[path]).join('');

// These are inlined. A disabled link is not fetched, and tells the chunk loader so.
const inlinedTags = ({ styles }: StartFiles): string[] =>
  styles.map((path) => tag('link', { rel: 'stylesheet', href: `/${path}`, disabled: '' }));

const scriptTags = ({ scripts }: StartFiles): string[] =>
  scripts.map((path) => tag('link', { rel: 'modulepreload', href: `/${path}` }));

function fontTags({ theme }: BrandDefinition, { fonts }: BundleMap): string[] {
  const { shipped, uploaded } = fontsInUse(theme);
  const built = fonts.filter((path) => shipped.some((id) => path.startsWith(`assets/${id}-latin-wght`)));
  return [...built.map((path) => `/${path}`), ...uploaded].map((href) =>
    tag('link', { rel: 'preload', as: 'font', href, crossorigin: '' }),
  );
}

/** Chats and posts want a whole address, which a brand has once it has a domain. */
function shareTags(brand: BrandDefinition, description: string): string[] {
  const origin = brand.domains[0] ? `https://${brand.domains[0]}` : '';
  const properties = {
    type: 'website',
    title: brand.name,
    description,
    image: `${origin}/${SHARE_PICTURE.name}`,
  };
  return [
    ...Object.entries(properties).map(([name, content]) => tag('meta', { property: `og:${name}`, content })),
    tag('meta', { name: 'twitter:card', content: 'summary_large_image' }),
  ];
}

const policyFor = ({
  brand,
  endpoints,
  tokens,
  css,
}: Pick<DocumentParts, 'brand' | 'endpoints' | 'tokens' | 'css'>): PolicyInput => ({
  endpoints,
  ipLookupUrl: brand.ipLookupUrl,
  inlineScripts: [BOOT_SCRIPT, START_SCRIPT],
  inlineStyles: [tokens, css],
});

export function renderPages({ brand, version, endpoints, bundle, prerendered }: PageInput): SitePages {
  const look = lookOf(brand);
  const landing = liftInlineStyles(prerendered.landing);
  const starts = { landing: startFiles(bundle, prerendered), frame: startFiles(bundle) };
  const parts = {
    brand,
    endpoints,
    tokens: look.css,
    css: cssOf(bundle, starts.landing) + START_CSS + landing.css,
  };
  const policy = policyFor(parts);
  const ownTexts = brand.texts?.[defaultLanguageOf(brand)] ?? {};
  const textTags = [
    ...new Set(prerendered.texts.flatMap((name) => ownTexts[name.split('/')[1] ?? ''] ?? [])),
  ].map((href) => tag('link', { rel: 'preload', as: 'fetch', href, crossorigin: '' }));

  const page = (start: StartFiles, landingHtml?: string): string =>
    renderDocument({
      ...parts,
      given: version === undefined ? undefined : { version },
      policy: metaPolicy(policy),
      entryUrl: `/${start.entry}`,
      afterPaint: [
        ...fontTags(brand, bundle),
        ...scriptTags(start),
        ...(landingHtml ? textTags : []),
        MANIFEST_TAG,
      ],
      frame: prerendered.frame,
      landing: landingHtml,
      head: [
        tag('meta', { name: 'description', content: prerendered.description }),
        tag('meta', { name: 'theme-color', content: look.background }),
        ...shareTags(brand, prerendered.description),
        ...ICON_TAGS,
        ...inlinedTags(starts.landing),
      ],
    });

  return {
    landing: page(starts.landing, landing.html),
    frame: page(starts.frame),
    policy: headerPolicy(policy),
  };
}

/** A draft's page, for every path under its token. The studio shows it in a frame. */
export function renderPreviewPage(
  brand: BrandDefinition,
  token: string,
  bundle: BundleMap,
): { html: string; policy: string } {
  const start = startFiles(bundle);
  const parts = { brand, endpoints: OWN_ORIGIN, tokens: lookOf(brand).css, css: cssOf(bundle, start) };
  return {
    policy: headerPolicy(policyFor(parts), "'self'"),
    html: renderDocument({
      ...parts,
      given: { previewToken: token },
      entryUrl: `/${start.entry}`,
      afterPaint: scriptTags(start),
      head: [tag('link', { rel: 'icon', href: brand.icon }), ...inlinedTags(start)],
    }),
  };
}
