import { DAY_MS } from '@pavilion/contract';
import { MAX_REFERRAL_SOURCES, readReferralSource, REFERRAL_CHART_DAYS } from '@pavilion/contract/referral';
import { type Db, rowsOf } from '@pavilion/database';
import { amountFromWire, ZERO } from '@pavilion/money';
import type { ReferralDesk } from '@pavilion/ports';
import { AppError } from '@pavilion/runtime';
import { sha256 } from '@pavilion/vault';
import { sql } from 'kysely';
import { latestApplicationOf } from './affiliates/applications';
import { dayOf } from './calendar';
import { ownerOfCode } from './codes';
import type { Context } from './context';
import { tablesOf } from './tables';
import { termsOf } from './terms';

const MAX_VISITS_A_DAY = 100_000;

/** Anyone can put any source in a link, so a code keeps only so many. Returns the one that was counted. */
async function countSource(
  db: Db,
  referrerId: number,
  typed: string | null,
  visits: number,
): Promise<string> {
  const source = readReferralSource(typed ?? '');
  const [row] = await rowsOf(
    db,
    sql<{ source: string }>`
      insert into referral_sources
      select ${referrerId}::int, case when count(*) < ${MAX_REFERRAL_SOURCES} or bool_or(source = ${source}) then ${source} else '' end, ${visits}::int
      from referral_sources where referrer_id = ${referrerId} and source <> ''
      on conflict (referrer_id, source) do update set visits = referral_sources.visits + excluded.visits
      returning source`,
  );
  return row?.source ?? '';
}

export const createDesk = ({ database, clock }: Context): ReferralDesk => ({
  async admit({ db }, playerId, invitation) {
    // Without the feature, a code is only a label on the account.
    if (!invitation.brand.features.includes('referral')) return;
    const referrerId = await ownerOfCode(db, invitation);
    if (referrerId === undefined) throw new AppError('AGENT_CODE_UNKNOWN');

    const terms = await termsOf(db, invitation.brand);
    const application = await latestApplicationOf(db, referrerId);
    const affiliateId = application?.status === 'approved' ? application.id : null;
    const canEarn = affiliateId !== null || terms.paysRewards;
    const now = clock.date();
    const expiresAt = new Date(clock.now() + terms.days * DAY_MS);
    const firstCheck = terms.minStake === 0 ? now : expiresAt;
    await tablesOf(db)
      .insertInto('referrals')
      .values({
        player_id: playerId,
        referrer_id: referrerId,
        affiliate_id: affiliateId,
        brand_id: invitation.brand.id,
        source: await countSource(db, referrerId, invitation.source, 0),
        status: canEarn ? 'waiting' : 'unrewarded',
        reward: canEarn && affiliateId === null ? amountFromWire(terms.reward) : ZERO,
        min_deposit: amountFromWire(terms.minDeposit),
        min_stake: amountFromWire(terms.minStake),
        expires_at: expiresAt,
        created_at: now,
        active_at: now,
        due_at: canEarn ? firstCheck : null,
      })
      .execute();
  },

  async countVisit(visitor, invitation) {
    const referrerId = await ownerOfCode(database.db, invitation);
    if (referrerId === undefined) return false;
    const day = dayOf(clock.now());
    return database.transaction(async ({ db }) => {
      // The day is in the hash, so that days cannot be linked by it.
      const counted = await rowsOf(
        db,
        sql`
          with seen as (
            insert into referral_visitors select ${day}::date, ${referrerId}::int, ${sha256(`${day}:${visitor}`)}
            where not exists (
              select from referral_days where referrer_id = ${referrerId} and day = ${day} and visits >= ${MAX_VISITS_A_DAY})
            on conflict do nothing returning referrer_id, day)
          insert into referral_days select referrer_id, day, 1 from seen
          on conflict (referrer_id, day) do update set visits = referral_days.visits + 1 returning 1`,
      );
      if (counted.length > 0) await countSource(db, referrerId, invitation.source, 1);
      return counted.length > 0;
    });
  },
});

/** The totals by source stay. */
export async function forgetOldVisits({ database, clock }: Context): Promise<void> {
  const [tables, today] = [tablesOf(database.db), dayOf(clock.now())];
  const firstCharted = dayOf(clock.now() - Math.max(...REFERRAL_CHART_DAYS) * DAY_MS);
  await tables.deleteFrom('referral_visitors').where('day', '<', today).execute();
  await tables.deleteFrom('referral_days').where('day', '<', firstCharted).execute();
}
