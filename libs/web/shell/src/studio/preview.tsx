import { browserFetch } from '@pavilion/api-client';
import type { Connection } from '@pavilion/app-kit';
import { PREVIEW } from '@pavilion/contract/site';
import { socketTransport } from '@pavilion/realtime';
import { memoryStorage } from '@pavilion/session';
import { showToast } from '@pavilion/ui-kit';
import { BrowserRouter, MemoryRouter } from 'react-router-dom';
import { BackClosesPanels } from '../routing/back-closes-panels';
import { preloadPage } from '../runtime/preload';
import { createRuntime, type Runtime } from '../runtime/runtime';
import { type ShowSite, siteShower } from '../runtime/show-site';
import { Shell } from '../shell';
import type { SiteDefinition } from '../start-site';
import { useStudioMessages } from './use-studio-messages';

function StudioLink({ runtime, show }: { runtime: Runtime; show: ShowSite }): null {
  useStudioMessages(runtime, show);
  return null;
}

/** Runs a draft. It stores nothing, because the host that it is open on may be a live brand's. */
export async function mountPreview(
  definition: SiteDefinition,
  connection: Connection,
  token: string,
  root: HTMLElement,
): Promise<void> {
  const sockets = socketTransport();
  const runtime = createRuntime({
    ...definition,
    connection,
    storage: memoryStorage(),
    fetch: (url, options) =>
      browserFetch(
        url,
        url.startsWith('/')
          ? { ...options, headers: { ...options.headers, [PREVIEW.header]: token } }
          : options,
      ),
    transport: (target, listener) =>
      sockets({ ...target, namespace: `${target.namespace}?${PREVIEW.query}=${token}` }, listener),
  });
  await preloadPage(runtime, '/');

  if (parent !== window) {
    // In memory, or the studio's own Back would first step through the preview's pages.
    const routed = (
      <MemoryRouter>
        <StudioLink runtime={runtime} show={(site) => show(site)} />
        <Shell />
      </MemoryRouter>
    );
    const show: ShowSite = siteShower(root, runtime, routed);
    return show(runtime.site);
  }
  const routed = (
    <BrowserRouter basename={PREVIEW.path + token}>
      <BackClosesPanels>
        <Shell />
      </BackClosesPanels>
    </BrowserRouter>
  );
  siteShower(root, runtime, routed)(runtime.site);
  showToast({ kind: 'info', message: runtime.site.i18n.t('shell:preview') });
}
