import { activeFillers, leadOf, type SiteRoute, type SlotName } from '@pavilion/app-kit';
import { matchPath } from 'react-router-dom';
import { announcementsQuery } from '../endpoints/site';
import { AccountMenu, Balance } from '../header/header';
import { HowItWorks } from '../landing/landing-page';
import { PLAYER_HOME } from '../routing/redirect';
import type { Runtime } from './runtime';

const MAX_WAIT_FOR_ANNOUNCEMENTS_MS = 500;

/** One that came after the page would push it down. */
const preloadAnnouncements = (store: Runtime['store']): Promise<unknown> =>
  Promise.race([
    store
      .dispatch(announcementsQuery.read())
      .then(({ data }) => data && store.dispatch(announcementsQuery.put(undefined, data))),
    new Promise((resolve) => setTimeout(resolve, MAX_WAIT_FOR_ANNOUNCEMENTS_MS)),
  ]);

function slotsOn(route: SiteRoute | undefined, isSignedIn: boolean): SlotName[] {
  if (route?.layout === 'landing' && !isSignedIn)
    return ['headerActions', 'heroActions', 'heroAside', 'landing'];
  if (route?.path === PLAYER_HOME && isSignedIn) return ['headerActions', 'home'];
  return ['headerActions'];
}

/** Fetches what the first page shows, so that it replaces the prerendered one in a single step. */
export async function preloadPage({ site, store, ready }: Runtime, pathname: string): Promise<void> {
  await ready;
  const route = site.routes.find(({ path }) => matchPath(path, pathname));
  const slots = slotsOn(route, store.getState().auth.isAuth);
  const fillers = slots.flatMap((slot) => activeFillers(site, slot, store.getState()));
  await Promise.allSettled([
    site.i18n.loadNamespaces('shell'),
    route?.View.preload(),
    !slots.includes('landing') && preloadAnnouncements(store),
    slots.includes('landing') && leadOf(site.brand) === 'sports-exchange' && HowItWorks.preload(),
    ...(store.getState().auth.isAuth ? [Balance, AccountMenu] : []).map((View) => View.preload()),
    ...fillers.map(({ View }) => View.preload()),
  ]);
}
