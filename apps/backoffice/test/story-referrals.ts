import type { BrandReferralProgramme } from '@pavilion/contract/referral';

export const deal = { sharePercent: 30, fee: 50, carriesOver: true };

export const programme: BrandReferralProgramme = {
  brandId: 'north',
  terms: {
    paysRewards: true,
    reward: 50,
    minDeposit: 100,
    minStake: 200,
    days: 90,
    takesAffiliates: true,
    standardDeal: deal,
  },
  signUps: 41,
  qualified: 17,
  rewardsPaid: 850,
  rewardsPromised: 1200,
  affiliatesPaid: 2310,
  affiliatesDue: 700,
};
