import { defineRoutes, rowId, staffPageOf, staffPageQuery, textLine } from '@pavilion/contract/schemas';
import { z } from 'zod';
import { BONUS_LIMITS } from './constants';
import {
  bonusClaimSchema,
  bonusOfferSchema,
  bonusPartSchema,
  bonusStatsSchema,
  loyaltySchema,
} from './shapes';
import { bonusStaffRoutes } from './staff-routes';

const player = { access: 'player', feature: 'bonus' } as const;
const visitor = { access: 'visitor', feature: 'bonus' } as const;
const typedCode = z.object({ code: textLine(BONUS_LIMITS.typedCodeLength) });
const claimId = z.object({ claimId: rowId });
/** The sum that the player saw. If it is given and no longer holds, the request is refused. */
const seenAmount = { amount: z.number().optional() };

export const bonusRoutes = defineRoutes({
  ...bonusStaffRoutes,
  promotions: {
    ...visitor,
    method: 'GET',
    path: '/promotions',
    summary: 'The current offers, except those that are claimed by a code',
    data: z.object({ items: z.array(bonusOfferSchema), loyaltyRateBps: z.number() }),
  },
  bonusOffers: {
    ...player,
    method: 'GET',
    path: '/bonus/offers',
    summary: 'The same offers, each with what it would give this player or why not. None during a break',
    data: z.object({ items: z.array(bonusOfferSchema), loyaltyRateBps: z.number(), isOnBreak: z.boolean() }),
  },
  bonusOffer: {
    ...player,
    method: 'GET',
    path: '/bonus/offers/:code',
    summary: 'One current offer, by its code',
    params: typedCode,
    data: bonusOfferSchema,
  },
  bonusClaims: {
    ...player,
    method: 'GET',
    path: '/bonus/claims',
    summary: "The player's claims, newest first",
    query: staffPageQuery,
    data: staffPageOf(bonusClaimSchema),
  },
  claimBonus: {
    ...player,
    method: 'POST',
    path: '/bonus/claims',
    summary: 'Claims an offer, and locks its amount in the wallet',
    idempotent: true,
    inAllowedCountry: true,
    body: typedCode.extend({ revision: z.number().int().optional(), ...seenAmount }),
    data: bonusClaimSchema,
  },
  bonusStats: {
    ...player,
    method: 'GET',
    path: '/bonus/claims/stats',
    summary: "The totals of the player's claims, and the active one",
    data: bonusStatsSchema,
  },
  bonusParts: {
    ...player,
    method: 'GET',
    path: '/bonus/claims/parts',
    summary: 'A claim with the progress of each part. With no `claimId`, the latest claim, if there is one',
    query: claimId.partial(),
    data: z.object({ claim: bonusClaimSchema.nullable(), items: z.array(bonusPartSchema) }),
  },
  cancelBonus: {
    ...player,
    method: 'POST',
    path: '/bonus/claims/cancel',
    summary: 'Cancels the active bonus, which removes only what is still locked',
    idempotent: true,
    body: claimId,
    data: bonusClaimSchema,
  },
  loyalty: {
    ...player,
    method: 'GET',
    path: '/loyalty',
    summary: "The player's points, and the rates at which they are earned",
    data: loyaltySchema,
  },
  convertPoints: {
    ...player,
    method: 'POST',
    path: '/loyalty/convert',
    summary: 'Converts all whole points to cash',
    idempotent: true,
    body: z.object(seenAmount).nullish(),
    data: z.object({ points: z.number(), amount: z.number() }),
  },
});
