import { useIsProviderMode } from '@pavilion/app-kit';
import { useRealtimeEvent } from '@pavilion/realtime';
import { selectIsLive, useAppDispatch, useAppSelector } from '@pavilion/session';
import { useLocation } from 'react-router-dom';
import { announcementsQuery, appDetailsQuery, siteClient } from '../endpoints/site';
import { PUBLIC_HOME } from '../routing/redirect';

const CLOSED_POLL_MS = 15_000;
const OPEN_POLL_MS = 30_000;

/** Keeps the brand's status and announcements current. Our server pushes a change; another provider has to be asked. */
export function useSiteStatus(): void {
  const dispatch = useAppDispatch();
  const isLive = useAppSelector(selectIsLive);
  // The landing page opens no socket until it is touched.
  const isLanding = useLocation().pathname === PUBLIC_HOME;
  const livePollMs = useIsProviderMode() || isLanding ? OPEN_POLL_MS : 0;
  appDetailsQuery.useQuery(undefined, {
    pollingInterval: isLive ? livePollMs : CLOSED_POLL_MS,
    selectFromResult: () => ({}),
  });
  announcementsQuery.useQuery(undefined, { pollingInterval: livePollMs, selectFromResult: () => ({}) });
  useRealtimeEvent('brand_changed', () => dispatch(siteClient.invalidate('Site')));
}
