import type { RouteSpec } from '@pavilion/contract';
import type { StaffRow } from './tables';

export const nameOf = ({ method, path }: RouteSpec): string => `${method} ${path}`;

export function mayCall({ roles, brand_ids }: StaffRow, spec: RouteSpec): boolean {
  if (spec.allBrands && brand_ids !== null) return false;
  return roles.some((role) => role === 'admin' || spec.roles?.includes(role));
}

export const refusedRoutesOf = (account: StaffRow, routes: readonly RouteSpec[]): string[] =>
  routes.filter((spec) => spec.access === 'staff' && !mayCall(account, spec)).map(nameOf);

/** About one's own account. These work before two-factor sign-in is set up, and their bodies are never logged. */
export const isOwnAccountRoute = ({ path }: RouteSpec): boolean => /^\/admin\/(me(\/|$)|signout$)/.test(path);
