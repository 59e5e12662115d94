import type { Payments } from './cashier';
import type { Verification } from './kyc';
import type { Restrictions } from './protection';
import type { Alerts } from './risk';
import type { PlayerSessions } from './sessions';

/** What the services that know a player give the others, under the names by which the server wires them. */
export interface Neighbours {
  readonly identity: { readonly sessions: PlayerSessions };
  readonly kyc: Verification;
  readonly cashier: { readonly payments: Payments };
  readonly protection: { readonly restrictions: Restrictions };
  readonly risk: { readonly alerts: Alerts };
}
