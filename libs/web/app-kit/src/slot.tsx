import { type SessionState, useAppSelector } from '@pavilion/session';
import { type ComponentType, createContext, Fragment, type ReactNode, Suspense, useContext } from 'react';
import { shallowEqual } from 'react-redux';
import type { SlotName } from './feature';
import type { Site, SiteFiller } from './site';
import { isMeantFor, useSite } from './site-context';

/** Wraps each filler, so that one that fails leaves the rest of the page standing. */
export const SlotBoundaryContext = createContext<ComponentType<{ children: ReactNode }>>(Fragment);

export const activeFillers = (site: Site, name: SlotName, state: SessionState): SiteFiller[] =>
  site.fillers.filter(
    (filler) =>
      filler.slot === name &&
      isMeantFor(filler, state.auth.isAuth) &&
      (filler.when?.(state, site.layout) ?? true),
  );

export function useSlotFillers(name: SlotName): SiteFiller[] {
  const site = useSite();
  return useAppSelector((state) => activeFillers(site, name, state), shallowEqual);
}

/** By id, for a slot whose owner hands its fillers props. */
export const useSlotViews = <Props,>(name: SlotName): Partial<Record<string, ComponentType<Props>>> =>
  Object.fromEntries(useSlotFillers(name).map(({ id, View }) => [id, View as ComponentType<Props>]));

export interface SlotProps {
  name: SlotName;
  /** Shown in place of each filler while it is fetched. */
  fallback?: ReactNode;
}

/** Shows what the brand's features put in a named place. */
export function Slot({ name, fallback }: SlotProps): ReactNode {
  const Boundary = useContext(SlotBoundaryContext);
  return useSlotFillers(name).map(({ id, View }) => (
    <Boundary key={id}>
      <Suspense fallback={fallback}>
        <View />
      </Suspense>
    </Boundary>
  ));
}
