import type { BrandDefinition } from '@pavilion/contract';
import type { ReferralStats } from '@pavilion/contract/referral';
import { referralRoutes } from '@pavilion/contract/referral/schemas';
import { mapPage } from '@pavilion/database';
import type { Api } from '@pavilion/http';
import { latestApplicationOf } from './affiliates/applications';
import { codeOf, ensureCode, isOnBreak, requireMayInvite } from './codes';
import type { Context } from './context';
import { asReferrerSees, listReferrals } from './lists';
import { sourcesOf, talliesByDay, talliesBySource, totalsOf } from './stats';
import { termsOf } from './terms';

async function standingOf(
  context: Context,
  brand: BrandDefinition,
  playerId: number,
): Promise<Pick<ReferralStats, 'standing' | 'offer'>> {
  const { db } = context.database;
  if (await isOnBreak(context, playerId)) return { standing: 'paused', offer: null };
  if ((await latestApplicationOf(db, playerId))?.status === 'approved')
    return { standing: 'affiliate', offer: null };
  const { paysRewards, reward, minDeposit, minStake, days } = await termsOf(db, brand);
  return paysRewards
    ? { standing: 'rewarded', offer: { reward, minDeposit, minStake, days } }
    : { standing: 'unrewarded', offer: null };
}

export function registerPlayerRoutes(api: Api, context: Context): void {
  const { db } = context.database;

  api.route(referralRoutes.generateReferralCode, async ({ player }) => {
    await requireMayInvite(context, player);
    return { referralCode: await ensureCode(db, context.random, player.playerId, player.brandId) };
  });
  api.route(referralRoutes.referralStats, async ({ brand, request, player: { playerId } }) => ({
    referralCode: await codeOf(db, playerId),
    domain: brand.domains[0] ?? request.hostname,
    ...totalsOf(await talliesBySource(db, playerId)),
    ...(await standingOf(context, brand, playerId)),
    days: await talliesByDay(db, playerId, context.clock.now()),
  }));
  api.route(referralRoutes.referralSources, async ({ brand, request, player }) => {
    const tallies = await talliesBySource(db, player.playerId);
    return {
      domain: brand.domains[0] ?? request.hostname,
      visitCount: totalsOf(tallies).totalLinkVisits,
      sources: sourcesOf(tallies),
    };
  });
  api.route(referralRoutes.referralChildren, async ({ player, query }) =>
    mapPage(await listReferrals(context, { ...query, referrerId: player.playerId }), asReferrerSees),
  );
}
