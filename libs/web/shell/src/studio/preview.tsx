import { browserFetch } from '@pavilion/api-client';
import type { Connection } from '@pavilion/app-kit';
import { PREVIEW } from '@pavilion/contract/site';
import { socketTransport } from '@pavilion/realtime';
import { memoryStorage } from '@pavilion/session';
import { showToast } from '@pavilion/ui-kit';
import { BrowserRouter } from 'react-router-dom';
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

  const isFramed = parent !== window;
  // A frame shares its history with the studio, whose own Back would first step through the preview's pages.
  if (isFramed) history.pushState = history.replaceState;
  const routed = (
    <BrowserRouter basename={PREVIEW.path + token}>
      {isFramed && <StudioLink runtime={runtime} show={(site) => show(site)} />}
      <Shell />
    </BrowserRouter>
  );
  const show: ShowSite = siteShower(root, runtime, routed);
  show(runtime.site);
  if (!isFramed) showToast({ kind: 'info', message: runtime.site.i18n.t('shell:preview') });
}
