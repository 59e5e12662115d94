import {
  closingKey,
  defineRoutes,
  rowId,
  staffBrandQuery,
  staffListQuery,
  staffPageOf,
  staffReason,
  textLine,
} from '@pavilion/contract/schemas';
import { z } from 'zod';
import { MAX_LOYALTY_RATE_BPS } from './constants';
import { bonusClaimSchema, bonusGrantSchema, bonusStatsSchema, offerSettingsSchema } from './shapes';

const staffOfferSchema = z.object({
  id: z.number(),
  brandId: z.string(),
  status: z.enum(['live', 'scheduled', 'ended', 'disabled']),
  settings: offerSettingsSchema,
  /** `totalReleased` is what it has cost, and `totalLocked` what it may still cost. */
  totals: bonusStatsSchema.omit({ active: true }),
});
export type StaffOffer = z.infer<typeof staffOfferSchema>;

const brandLoyaltySchema = z.object({
  brandId: z.string(),
  rateBps: z.number(),
  exchangeRateBps: z.number(),
  /** In cash: what converted points have cost, and what those that players hold would cost. */
  paid: z.number(),
  outstanding: z.number(),
});
export type BrandLoyalty = z.infer<typeof brandLoyaltySchema>;

const readers = { method: 'GET', access: 'staff', roles: ['finance', 'compliance', 'support'] } as const;
const writers = { method: 'POST', access: 'staff', roles: ['finance'] } as const;
const brandId = textLine(30);

export const bonusStaffRoutes = defineRoutes({
  staffOffers: {
    ...readers,
    path: '/admin/offers',
    summary: 'Bonus offers, newest first, with what each has cost',
    exports: 'offers',
    query: staffListQuery.extend(staffBrandQuery.shape),
    data: staffPageOf(staffOfferSchema),
  },
  createOffer: {
    ...writers,
    path: '/admin/offers',
    summary: 'Adds a bonus offer to a brand',
    body: offerSettingsSchema.extend({ brandId }),
    data: staffOfferSchema,
  },
  updateOffer: {
    ...writers,
    path: '/admin/offers/:id',
    summary: 'Replaces the settings of an offer. Claims already made keep their terms',
    params: z.object({ id: rowId }),
    body: offerSettingsSchema.extend({ seen: offerSettingsSchema.optional() }),
    data: staffOfferSchema,
  },
  staffLoyalty: {
    ...readers,
    path: '/admin/loyalty',
    summary: "Each brand's loyalty rate, and what points have cost",
    query: staffBrandQuery,
    data: z.object({ items: z.array(brandLoyaltySchema) }),
  },
  setLoyaltyRate: {
    ...writers,
    path: '/admin/loyalty',
    summary: "Sets a brand's loyalty rate, in hundredths of a percent of a stake",
    body: z.object({
      brandId,
      rateBps: z.number().int().min(0).max(MAX_LOYALTY_RATE_BPS),
      seen: brandLoyaltySchema.pick({ rateBps: true }).optional(),
    }),
    data: brandLoyaltySchema,
  },
  grantBonus: {
    ...writers,
    path: '/admin/players/:id/bonuses',
    summary: 'Grant a player a bonus',
    idempotent: true,
    params: z.object({ id: rowId }),
    body: bonusGrantSchema.extend({ reason: staffReason }),
    data: bonusClaimSchema,
  },
  closeGrant: {
    ...writers,
    ...closingKey,
    path: '/admin/players/:id/bonuses/close',
    params: z.object({ id: rowId }),
  },
  playerBonuses: {
    ...readers,
    path: '/admin/players/:id/bonuses',
    summary: "A player's bonus claims, newest first",
    exports: "a player's bonuses",
    params: z.object({ id: rowId }),
    query: staffListQuery,
    data: staffPageOf(bonusClaimSchema),
  },
});
