import { browserFetch, finishEarlierSignOuts } from '@pavilion/api-client';
import type { Brand, Connection, Feature } from '@pavilion/app-kit';
import type { FeatureId } from '@pavilion/contract';
import { socketTransport } from '@pavilion/realtime';
import { browserStorage, tryStorage, watchOtherTabs } from '@pavilion/session';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router-dom';
import { BackClosesPanels } from './routing/back-closes-panels';
import { reloadWhenRedeployed } from './runtime/deployment';
import { preloadPage } from './runtime/preload';
import { firstInteraction } from './runtime/first-interaction';
import { createRuntime } from './runtime/runtime';
import { SiteProviders } from './runtime/site-providers';
import { Shell } from './shell';

export interface SiteDefinition {
  brand: Brand;
  features: readonly Feature[];
}

type EveryIdHasItsFeature<Id extends FeatureId, Given extends Feature> = [Id] extends [Given['id']]
  ? unknown
  : { missingFeature: Exclude<Id, Given['id']> };

async function mount(definition: SiteDefinition, root: HTMLElement): Promise<void> {
  const settings = document.querySelector<HTMLMetaElement>('meta[name=connection]');
  const connection: Connection = { isDevelopment: false, ...JSON.parse(settings?.content ?? '') };
  const runtime = createRuntime({
    ...definition,
    connection,
    fetch: browserFetch,
    transport: socketTransport(connection.socketUrl),
    storage: browserStorage,
    browserLanguages: navigator.languages,
    tabStorage: tryStorage(() => sessionStorage),
    pollUntil: location.pathname === '/' ? firstInteraction() : undefined,
  });
  reloadWhenRedeployed();
  watchOtherTabs(runtime.store);
  runtime.store.dispatch(finishEarlierSignOuts());
  addEventListener('pagehide', runtime.flush);

  await preloadPage(runtime, location.pathname);
  createRoot(root).render(
    <StrictMode>
      <SiteProviders runtime={runtime}>
        <BrowserRouter>
          <BackClosesPanels>
            <Shell />
          </BackClosesPanels>
        </BrowserRouter>
      </SiteProviders>
    </StrictMode>,
  );
}

/** Runs a brand in the browser. The build, which has no page, takes the returned definition and prerenders it. */
export function startSite<Id extends FeatureId, Given extends Feature<NoInfer<Id>>>(
  brand: Brand<Id>,
  features: Given[] & EveryIdHasItsFeature<Id, Given>,
): SiteDefinition {
  const root = globalThis.document?.getElementById('root');
  if (root) void mount({ brand, features }, root);
  return { brand, features };
}
