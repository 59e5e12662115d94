import { selectIsSignedIn, useAppSelector } from '@pavilion/session';
import { createContext, useContext } from 'react';
import type { Brand } from './brand';
import type { Audience, MenuArea } from './feature';
import { speaksOfExposure } from './lead';
import type { Site, SiteMenuItem } from './site';

export const SiteContext = createContext<Site | null>(null);

export function useSite(): Site {
  const site = useContext(SiteContext);
  if (!site) throw new Error('This view needs a SiteContext above it.');
  return site;
}

export const useBrand = (): Brand => useSite().brand;

export const useIsProviderMode = (): boolean => useSite().connection.isProviderMode;

/** Whether this brand has the page, for a link from one feature into another. */
export const useHasRoute = (path: string): boolean => useSite().routes.some((route) => route.path === path);

export function useSpeaksOfExposure(): boolean {
  const { layout } = useSite();
  return useAppSelector((state) => speaksOfExposure(state, layout));
}

export const isMeantFor = ({ audience }: { audience?: Audience }, isSignedIn: boolean): boolean =>
  audience === undefined || audience === (isSignedIn ? 'player' : 'visitor');

export function useMenu(area: MenuArea): SiteMenuItem[] {
  const isSignedIn = useAppSelector(selectIsSignedIn);
  return useSite().menu.filter((item) => item.areas.includes(area) && isMeantFor(item, isSignedIn));
}
