import type { Invitation } from '@pavilion/ports';
import type { Client } from './client';
import type { Context } from './context';
import { FREE_CALLS_FROM_ADDRESS } from './limits';

/** A visitor is a network and a browser. False for one already counted today with this code. */
export async function countVisit(
  { rateLimiter, referrals }: Context,
  client: Client,
  invitation: Invitation,
): Promise<boolean> {
  await rateLimiter.hit(`visit:${client.network}`, FREE_CALLS_FROM_ADDRESS);
  return referrals.countVisit(`${client.network}:${client.userAgent}`, invitation);
}
