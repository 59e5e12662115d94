import { Shell, SiteProviders, Toasts } from '@pavilion/shell';
import { SettleTime } from '@pavilion/ui-kit';
import { type ReactNode, Suspense, useEffect } from 'react';
import { type Location, MemoryRouter, Route, Routes, useLocation } from 'react-router-dom';
import type { Scenario, TestSite } from './create-test-site';

export interface StageProps {
  site: TestSite;
  scenario: Scenario;
  onLocation?: (location: Location) => void;
  children: ReactNode;
}

function LocationReporter({ onLocation }: Pick<StageProps, 'onLocation'>): null {
  const location = useLocation();
  useEffect(() => void onLocation?.(location), [location, onLocation]);
  return null;
}

/** The site's real providers around a view, with a router that leaves the address bar alone. */
export function Stage({
  site,
  scenario: { route = '/', path, wholeSite, settleMs = 0 },
  onLocation,
  children,
}: StageProps): ReactNode {
  const view = (
    <Suspense>
      <Routes>
        {path && <Route path={path} element={children} />}
        <Route path="*" element={children} />
      </Routes>
      <Toasts />
    </Suspense>
  );
  return (
    <SiteProviders runtime={site}>
      <MemoryRouter initialEntries={[route]}>
        <LocationReporter onLocation={onLocation} />
        <SettleTime value={settleMs}>{wholeSite ? <Shell /> : view}</SettleTime>
      </MemoryRouter>
    </SiteProviders>
  );
}
