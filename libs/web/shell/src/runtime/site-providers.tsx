import { SiteContext } from '@pavilion/app-kit';
import { RealtimeContext } from '@pavilion/realtime';
import { KitStyles } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { I18nextProvider } from 'react-i18next';
import { Provider } from 'react-redux';
import type { Runtime } from './runtime';
import { useCatchUp } from './use-catch-up';
import { usePlayerLink } from './use-player-link';

function PlayerLink(): null {
  usePlayerLink();
  useCatchUp();
  return null;
}

/** The brand, the store, the texts and the live data. The router is the caller's. */
export function SiteProviders({ runtime, children }: { runtime: Runtime; children: ReactNode }): ReactNode {
  return (
    <Provider store={runtime.store}>
      <SiteContext value={runtime.site}>
        <I18nextProvider i18n={runtime.site.i18n}>
          <RealtimeContext value={runtime.realtime}>
            <KitStyles />
            <PlayerLink />
            {children}
          </RealtimeContext>
        </I18nextProvider>
      </SiteContext>
    </Provider>
  );
}
