import type { Toast } from '@pavilion/contract';

export const NOTICES = {
  rewardPaid: (amount: number): Toast => ({
    code: 'REFERRAL_PAID',
    params: { amount },
    status: 'success',
    title: 'Referral reward paid',
    message: `A friend of yours has qualified. ${amount.toFixed(2)} is in your cash.`,
  }),
  statementPaid: (amount: number): Toast => ({
    code: 'AFFILIATE_PAID',
    params: { amount },
    status: 'success',
    title: 'Affiliate statement paid',
    message: `${amount.toFixed(2)} is in your cash.`,
  }),
  approved: {
    code: 'AFFILIATE_APPROVED',
    status: 'success',
    title: 'You are an affiliate',
    message: 'Open Affiliate to see your terms and your link.',
  },
  changed: {
    code: 'AFFILIATE_CHANGED',
    status: 'info',
    title: 'News on your affiliate account',
    message: 'Open Affiliate to read it.',
  },
} as const;
