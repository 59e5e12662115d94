import { type Brand, type Connection, type Feature, wordedByBrand } from '@pavilion/app-kit';
import { memoryStorage } from '@pavilion/session';
import type { ReactNode } from 'react';
import { prerender as renderToStream } from 'react-dom/static';
import { StaticRouter } from 'react-router-dom';
import { pitchOf } from './landing/pitch';
import { BareFrame } from './layout/bare-frame';
import { preloadPage } from './runtime/preload';
import { createRuntime } from './runtime/runtime';
import { SiteProviders } from './runtime/site-providers';
import { Shell } from './shell';

interface RenderRequest {
  brand: Brand;
  endpoints: Omit<Connection, 'isDevelopment'>;
  files: Record<string, unknown>;
}

interface Prerendered {
  landing: string;
  frame: string;
  description: string;
  texts: string[];
  routes: { path: string; access: string }[];
}

function unavailable(): never {
  throw new Error('Nothing is fetched for a prerendered page.');
}

/** The landing page as a first-time visitor gets it, before any data. Only a build's renderer calls this. */
export async function prerender(
  features: readonly Feature[],
  { brand, endpoints, files }: RenderRequest,
): Promise<Prerendered> {
  const runtime = createRuntime({
    brand,
    features,
    connection: { ...endpoints, isDevelopment: false },
    fetch: unavailable,
    transport: unavailable,
    storage: memoryStorage(),
    readFile: async (address) => files[address],
  });
  await preloadPage(runtime, '/');

  async function render(view: ReactNode): Promise<string> {
    const errors: unknown[] = [];
    const { prelude } = await renderToStream(
      <SiteProviders runtime={runtime}>
        <StaticRouter location="/">{view}</StaticRouter>
      </SiteProviders>,
      // React would otherwise move large parts out of place, for an inline script to put back.
      { progressiveChunkSize: Infinity, onError: (error) => void errors.push(error) },
    );
    if (errors.length > 0) throw errors[0];
    return new Response(prelude).text();
  }

  const { i18n, routes } = runtime.site;
  return {
    landing: await render(<Shell />),
    frame: await render(<BareFrame />),
    description: wordedByBrand(i18n, brand.subtitle, 'shell', `landing.${pitchOf(brand)}.lead`),
    texts: i18n.languages.flatMap((language) =>
      Object.keys(i18n.getDataByLanguage(language) ?? {}).map((namespace) => `${language}/${namespace}`),
    ),
    routes: routes.map(({ path, access }) => ({ path, access })),
  };
}
