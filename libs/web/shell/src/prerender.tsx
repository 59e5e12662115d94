import type { Connection } from '@pavilion/app-kit';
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
import type { SiteDefinition } from './start-site';

interface Prerendered {
  landing: string;
  frame: string;
  description: string;
  namespaces: string[];
  routes: { path: string; access: string }[];
}

function unavailable(): never {
  throw new Error('Nothing is fetched at build time.');
}

/** The landing page as a first-time visitor gets it, before any data. Only the build calls this. */
export async function prerender(
  definition: SiteDefinition,
  endpoints: Omit<Connection, 'isDevelopment'>,
): Promise<Prerendered> {
  const runtime = createRuntime({
    ...definition,
    connection: { ...endpoints, isDevelopment: false },
    fetch: unavailable,
    transport: unavailable,
    storage: memoryStorage(),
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
    description: i18n.t(`shell:landing.${pitchOf(definition.brand)}.lead`),
    namespaces: Object.keys(i18n.getDataByLanguage('en') ?? {}),
    routes: routes.map(({ path, access }) => ({ path, access })),
  };
}
