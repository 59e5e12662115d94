import type { BrandDefinition } from '@pavilion/contract';
import type { AffiliateDeal, ReferralTerms } from '@pavilion/contract/referral';
import type { Db } from '@pavilion/database';
import { AppError } from '@pavilion/runtime';
import { tablesOf } from './tables';

/** At the thinnest edge, and after loyalty points, the qualifying stakes earn more than the reward, or the fee with its share. */
const defaultTerms = ({ moneyMode }: BrandDefinition): ReferralTerms => ({
  paysRewards: moneyMode === 'play',
  reward: 10,
  minDeposit: 100,
  minStake: 5000,
  days: 90,
  takesAffiliates: moneyMode === 'play',
  standardDeal: { sharePercent: 25, fee: 10, carriesOver: true },
});

export async function termsOf(db: Db, brand: BrandDefinition): Promise<ReferralTerms> {
  const row = await tablesOf(db)
    .selectFrom('referral_terms')
    .select('terms')
    .where('brand_id', '=', brand.id)
    .where('money_mode', '=', brand.moneyMode)
    .executeTakeFirst();
  return row?.terms ?? defaultTerms(brand);
}

export function requireEarnings({ sharePercent, fee }: AffiliateDeal): void {
  if (sharePercent === 0 && fee === 0) throw new AppError('AFFILIATE_DEAL_EMPTY');
}

export async function saveTerms(db: Db, brand: BrandDefinition, given: ReferralTerms): Promise<void> {
  if (given.takesAffiliates) requireEarnings(given.standardDeal);
  if (given.paysRewards && given.reward === 0)
    throw new AppError('INVALID_REQUEST', { cause: 'a reward must be above zero' });
  const terms = JSON.stringify(given);
  await tablesOf(db)
    .insertInto('referral_terms')
    .values({ brand_id: brand.id, money_mode: brand.moneyMode, terms })
    .onConflict((conflict) => conflict.columns(['brand_id', 'money_mode']).doUpdateSet({ terms }))
    .execute();
}
