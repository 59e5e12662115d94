import { browserFetch, finishEarlierSignOuts } from '@pavilion/api-client';
import type { Brand, Connection, Feature } from '@pavilion/app-kit';
import type { FeatureId } from '@pavilion/contract';
import { socketTransport } from '@pavilion/realtime';
import { browserStorage, tryStorage, watchOtherTabs } from '@pavilion/session';
import { BrowserRouter } from 'react-router-dom';
import { BackClosesPanels } from './routing/back-closes-panels';
import { reloadWhenRedeployed } from './runtime/deployment';
import { preloadPage } from './runtime/preload';
import { firstInteraction } from './runtime/first-interaction';
import { followPublishes } from './runtime/follow-publishes';
import { createRuntime } from './runtime/runtime';
import { siteShower } from './runtime/show-site';
import { Shell } from './shell';

export interface SiteDefinition {
  brand: Brand;
  features: readonly Feature[];
}

type EveryIdHasItsFeature<Id extends FeatureId, Given extends Feature> = [Id] extends [Given['id']]
  ? unknown
  : { missingFeature: Exclude<Id, Given['id']> };

/** What the server puts in a page that it made for the studio. */
interface FromStudio {
  definition?: Brand;
  version?: number;
  previewToken?: string;
}

async function mount({ brand, features }: SiteDefinition, root: HTMLElement): Promise<void> {
  const given: FromStudio = JSON.parse(document.getElementById('brand')?.textContent ?? '{}');
  const definition = { brand: given.definition ?? brand, features };
  const settings = document.querySelector<HTMLMetaElement>('meta[name=connection]');
  const connection: Connection = { isDevelopment: false, ...JSON.parse(settings?.content ?? '') };
  if (given.previewToken)
    return (await import('./studio/preview')).mountPreview(definition, connection, given.previewToken, root);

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
  const routed = (
    <BrowserRouter>
      <BackClosesPanels>
        <Shell />
      </BackClosesPanels>
    </BrowserRouter>
  );
  const show = siteShower(root, runtime, routed);
  show(runtime.site);
  followPublishes(runtime, given.version ?? 0, show);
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
