import type { Site } from '@pavilion/app-kit';
import { type ReactNode, StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import type { Runtime } from './runtime';
import { SiteProviders } from './site-providers';

/** Shows the site, and again whenever its definition changes. */
export type ShowSite = (site: Site) => void;

/** `routed` is the shell inside a router. */
export function siteShower(root: HTMLElement, runtime: Runtime, routed: ReactNode): ShowSite {
  const page = createRoot(root);
  return (site) =>
    page.render(
      <StrictMode>
        <SiteProviders runtime={{ ...runtime, site }}>{routed}</SiteProviders>
      </StrictMode>,
    );
}
