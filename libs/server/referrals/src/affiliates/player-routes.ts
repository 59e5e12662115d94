import { referralRoutes } from '@pavilion/contract/referral/schemas';
import { mapPage } from '@pavilion/database';
import type { Api } from '@pavilion/http';
import { isOnBreak } from '../codes';
import type { Context } from '../context';
import { termsOf } from '../terms';
import { applicationOf, apply, latestApplicationOf } from './applications';
import { statementOf, statementsPage, totalPaidTo } from './lists';
import { openMonthOf } from './month';
import { owedTo } from './owed';

/** The dashboard adds up a month of wagers. */
const DASHBOARD_READS = { max: 60, windowMs: 60_000 };

export function registerAffiliateRoutes(api: Api, context: Context): void {
  const { db } = context.database;

  api.route(referralRoutes.affiliateProgramme, async ({ brand }) => {
    const { takesAffiliates, standardDeal, minDeposit, minStake, days } = await termsOf(db, brand);
    return { deal: takesAffiliates ? standardDeal : null, qualification: { minDeposit, minStake, days } };
  });
  api.route(referralRoutes.applyAsAffiliate, ({ brand, player, body }) =>
    apply(context, brand, player, body),
  );
  api.route(referralRoutes.affiliateAccount, async ({ player: { playerId } }) => {
    await context.rateLimiter.hit(`affiliate dashboard ${playerId}`, DASHBOARD_READS);
    const row = await latestApplicationOf(db, playerId);
    return {
      application: row ? applicationOf(row) : null,
      current: (row && (await openMonthOf(context, db, row))?.figures) ?? null,
      ...(await owedTo(context, db, playerId)),
      totalPaid: await totalPaidTo(db, playerId),
      isPaused: await isOnBreak(context, playerId),
    };
  });
  api.route(referralRoutes.affiliateStatements, async ({ player: { playerId }, query }) =>
    mapPage(await statementsPage(db, { ...query, playerId }), statementOf),
  );
}
