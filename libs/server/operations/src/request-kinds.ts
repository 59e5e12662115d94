import type { RouteSpec } from '@pavilion/contract';
import { accountRoutes } from '@pavilion/contract/accounts/schemas';
import { bettingRoutes } from '@pavilion/contract/betting/schemas';
import { cashierRoutes } from '@pavilion/contract/cashier/schemas';
import { casinoRoutes } from '@pavilion/contract/casino/schemas';
import { protectionRoutes } from '@pavilion/contract/protection/schemas';
import { siteRoutes } from '@pavilion/contract/site/schemas';
import { staffRoutes } from '@pavilion/contract/staff/schemas';

/** Requests of one kind never use up the rate of another. */
export type RequestKind = 'protective' | 'signed' | 'sign-in' | 'picture' | 'ordinary';

/** What stops a loss or a harm, for a player and then for staff. */
const PROTECTIVE: ReadonlySet<RouteSpec> = new Set([
  protectionRoutes.excludeSelf,
  protectionRoutes.takeTimeOut,
  protectionRoutes.closeAccount,
  protectionRoutes.setPlayerLimit,
  bettingRoutes.cancelBet,
  bettingRoutes.cancelAllBets,
  bettingRoutes.cashOutMarket,
  casinoRoutes.jetCashOut,
  cashierRoutes.cancelDeposit,
  accountRoutes.updatePassword,
  accountRoutes.signOut,
  accountRoutes.signOutDevice,
  accountRoutes.signOutOtherDevices,

  bettingRoutes.setMarketStatus,
  bettingRoutes.setMatchStatus,
  siteRoutes.changeBrandSettings,
  protectionRoutes.excludePlayer,
  staffRoutes.blockPlayer,
  staffRoutes.changeStaff,
  staffRoutes.staffSignOut,
]);

const SIGN_IN: ReadonlySet<RouteSpec> = new Set([
  accountRoutes.login,
  accountRoutes.forgotPassword,
  accountRoutes.resetPassword,
  staffRoutes.staffLogin,
]);

export function kindOf(spec: RouteSpec | undefined): RequestKind {
  if (!spec) return 'ordinary';
  if (PROTECTIVE.has(spec)) return 'protective';
  if (SIGN_IN.has(spec)) return 'sign-in';
  if (spec.rawBody) return 'signed';
  // A page's pictures carry no token, even when the player is signed in.
  return spec.access === 'open' && spec.replies === 'file' ? 'picture' : 'ordinary';
}
