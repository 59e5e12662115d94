import type { StaffBrand, StaffProfile } from '@pavilion/contract/staff';
import { createContext, useContext } from 'react';
import { useSelector } from 'react-redux';
import type { RouteName } from './route-types';
import type { ConsoleState } from './store';

export const StaffContext = createContext<StaffProfile | null>(null);

export function useStaff(): StaffProfile {
  const staff = useContext(StaffContext);
  if (!staff) throw new Error('Nobody is signed in here.');
  return staff;
}

/** Whether the server would let this account call a route, by the route's own roles. */
export function useCan(): (route: RouteName) => boolean {
  const { refusedRoutes } = useStaff();
  return (route) => !refusedRoutes.includes(route);
}

/** The brand chosen in the top bar, for a list's `brandId`. Undefined is all of one's brands. */
export const useBrandFilter = (): string | undefined =>
  useSelector((state: ConsoleState) => state.session.brandId) ?? undefined;

export const useBrand = (brandId: string | null | undefined): StaffBrand | undefined =>
  useStaff().brands.find(({ id }) => id === brandId);
