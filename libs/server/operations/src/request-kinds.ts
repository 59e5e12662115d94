import type { RouteSpec } from '@pavilion/contract';
import { routes } from '@pavilion/contract/schemas';

/** Requests of one kind never use up the rate of another. */
export type RequestKind = 'protective' | 'signed' | 'sign-in' | 'picture' | 'ordinary';

/** What stops a loss or a harm, for a player and then for staff. */
const PROTECTIVE: ReadonlySet<RouteSpec> = new Set([
  routes.excludeSelf,
  routes.takeTimeOut,
  routes.closeAccount,
  routes.setPlayerLimit,
  routes.cancelBet,
  routes.cancelAllBets,
  routes.cashOutMarket,
  routes.jetCashOut,
  routes.cancelDeposit,
  routes.updatePassword,
  routes.signOut,
  routes.signOutDevice,
  routes.signOutOtherDevices,

  routes.setMarketStatus,
  routes.setMatchStatus,
  routes.changeBrandSettings,
  routes.excludePlayer,
  routes.blockPlayer,
  routes.changeStaff,
  routes.staffSignOut,
]);

const SIGN_IN: ReadonlySet<RouteSpec> = new Set([
  routes.login,
  routes.forgotPassword,
  routes.resetPassword,
  routes.staffLogin,
]);

export function kindOf(spec: RouteSpec | undefined): RequestKind {
  if (!spec) return 'ordinary';
  if (PROTECTIVE.has(spec)) return 'protective';
  if (SIGN_IN.has(spec)) return 'sign-in';
  if (spec.rawBody) return 'signed';
  // A page's pictures carry no token, even when the player is signed in.
  return spec.access === 'open' && spec.replies === 'file' ? 'picture' : 'ordinary';
}
