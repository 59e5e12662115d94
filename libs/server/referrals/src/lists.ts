import type { ReferralStatus, ReferredPlayer, StaffReferral } from '@pavilion/contract/referral';
import { anyOf, mapPage, type Page, pageOf, type PageRequest, type Period, within } from '@pavilion/database';
import { amountToNumber } from '@pavilion/money';
import type { Context } from './context';
import { progressOf } from './progress';
import { tablesOf } from './tables';

interface Filter extends PageRequest {
  readonly brandIds?: readonly string[] | null;
  readonly referrerId?: number;
  readonly status?: ReferralStatus;
  readonly period?: Period;
}

export async function listReferrals(context: Context, filter: Filter): Promise<Page<StaffReferral>> {
  const { brandIds, referrerId, status } = filter;
  const { db } = context.database;
  let query = tablesOf(db).selectFrom('referrals').selectAll().where(within('created_at', filter.period));
  if (brandIds) query = query.where('brand_id', '=', anyOf(brandIds));
  if (referrerId) query = query.where('referrer_id', '=', referrerId);
  if (status) query = query.where('status', '=', status);
  const page = await pageOf(db, query, 'id', filter);

  const names = await context.usernamesOf(page.items.flatMap((row) => [row.player_id, row.referrer_id]));
  const progress = await progressOf(context, db, page.items);
  return mapPage(page, (row) => ({
    id: row.id,
    name: names.get(row.player_id) ?? '',
    source: row.source,
    status: row.status,
    joinedAt: row.created_at.toISOString(),
    expiresAt: row.expires_at.toISOString(),
    earned: row.status === 'qualified' ? amountToNumber(row.reward) : 0,
    progress: progress.get(row.id) ?? null,
    brandId: row.brand_id,
    playerId: row.player_id,
    referrerId: row.referrer_id,
    referrerName: names.get(row.referrer_id) ?? '',
    isAffiliate: row.affiliate_id !== null,
    refusal: row.refusal,
  }));
}

/** The referrer is not told why a friend is ineligible, which could give away an exclusion. */
export function asReferrerSees(referral: StaffReferral): ReferredPlayer {
  const { id, name, source, status, joinedAt, expiresAt, earned, progress } = referral;
  const masked = `${name.slice(0, 1)}***${name.slice(-1)}`;
  return { id, name: masked, source, status, joinedAt, expiresAt, earned, progress };
}
