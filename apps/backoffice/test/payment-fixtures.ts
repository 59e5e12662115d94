import type { PaymentReview, WithdrawalChecks } from '@pavilion/contract/cashier';

export const DEPOSIT: PaymentReview = {
  id: 14,
  kind: 'deposit',
  status: 'pending',
  mode: 'm_bkash',
  amount: 700,
  gatewayAmount: 1000,
  gatewayAmountExact: '1000',
  gatewayCurrency: 'BDT',
  rate: 0.7,
  utr: '9AB7C2D1EF',
  imageId: 3,
  destination: null,
  checkoutUrl: null,
  reason: null,
  createdAt: '2030-06-01T09:30:00Z',
  decidedAt: null,
  expiresAt: '2030-06-04T09:30:00Z',
  brandId: 'north',
  playerId: 41,
  username: 'meera',
  currency: 'PLAY',
  moneyMode: 'play',
  decidedBy: null,
  details: { accountName: 'North', account: '01000000001' },
  player: { balance: 1250, deposited: 3000, withdrawn: 500 },
  earlierClaims: 1,
};

export const CHECKS: WithdrawalChecks = {
  kycStatus: 'approved',
  verifiedName: 'NAIR Meera',
  payeeName: 'Meera Nair',
  namesDiffer: false,
  deposits: [
    { id: 9, method: 'Paytm UPI', amount: 1000, at: '2030-05-30T18:05:00Z', staked: 1450 },
    { id: 4, method: 'Paytm UPI', amount: 2000, at: '2030-05-12T11:20:00Z', staked: 6200 },
  ],
  atStake: 120,
  alerts: [],
};

export const WITHDRAWAL: PaymentReview = {
  ...DEPOSIT,
  kind: 'withdrawal',
  mode: 'bank',
  gatewayAmount: 700,
  gatewayAmountExact: '700',
  gatewayCurrency: 'PLAY',
  rate: 1,
  utr: null,
  imageId: null,
  details: {
    accountName: 'Meera Nair',
    accountNumber: '000123456789',
    ifscCode: 'SMPL0000001',
    bankName: 'Sample Bank',
  },
  earlierClaims: 0,
  checks: CHECKS,
};
