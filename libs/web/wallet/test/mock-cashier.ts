import { GATEWAYS } from '@pavilion/contract';
import {
  type CashierStatus,
  GATEWAY_RULES,
  type PaymentRecord,
  type SavedDetails,
  type ShownOwnMethod,
} from '@pavilion/contract/cashier';
import type { ApiHandlers, Scenario } from '@pavilion/testing-web';
import { walletFeature } from '../src';
import { completeOffer } from '../src/api/other-providers';

const RATES: Record<string, number> = { BDT: 0.7, USDT: 85.25 };
const receiving = {
  accountName: 'Sample Site',
  account: 'sample@play.invalid',
  qrText: 'Play money sample.',
};
const OFFERS = [
  ...GATEWAYS.map((code) =>
    completeOffer({ code, rate: RATES[GATEWAY_RULES[code].currency] ?? 1, receiving }),
  ),
  completeOffer({ code: 'fastpayme', rate: 85.25, withdrawal: null }),
];

export const STATUS: CashierStatus = {
  locks: { deposit: null, withdrawal: null },
  pending: { deposit: 1000, withdrawal: 0 },
  hold: null,
  depositLimit: null,
  savedMethods: (['bank', 'card'] as const).map((code) => completeOffer({ code, currency: 'PLAY' })),
};

export const KYC_LOCK = {
  code: 'KYC_REQUIRED',
  message: 'Verify your identity before you withdraw.',
  params: { unlockAt: '/kyc' },
};

export const HELD: CashierStatus = { ...STATUS, pending: { deposit: 0, withdrawal: 500 }, hold: KYC_LOCK };

export const withLimitLeft = (left: number): CashierStatus => ({
  ...STATUS,
  depositLimit: { period: 'week', limit: 2000, left, freesAt: '2025-06-23T00:00:00Z' },
});

export const REQUEST: PaymentRecord = {
  id: 14,
  kind: 'deposit',
  status: 'pending',
  mode: 'm_paytm',
  amount: 1000,
  gatewayAmount: 1000,
  gatewayAmountExact: '1000',
  gatewayCurrency: 'INR',
  rate: 1,
  utr: '412345678901',
  imageId: null,
  destination: null,
  checkoutUrl: null,
  reason: null,
  createdAt: '2025-06-21T09:30:00Z',
  decidedAt: null,
  expiresAt: '2025-06-24T09:30:00Z',
};

const own: ShownOwnMethod = {
  title: 'SEPA transfer',
  name: { en: 'SEPA transfer', fr: 'Virement SEPA' },
  instructions: { en: 'Pay from a bank account in your own name.' },
  receiving: [
    { label: { en: 'Account holder' }, format: 'name', value: 'Sample Site' },
    { label: { en: 'IBAN' }, format: 'iban', value: 'XX00SAMPLE0PLAY0ONLY' },
  ],
  fields: [
    { id: 'f_iban', label: { en: 'Your IBAN' }, format: 'iban', optional: false },
    { id: 'f_bic', label: { en: 'BIC' }, format: 'bic', optional: true },
  ],
};
export const SEPA = completeOffer({ code: 'own_5e9a0001', name: own.title, own, currency: 'EUR', rate: 90 });

export const TRANSFER: PaymentRecord = {
  ...REQUEST,
  id: 15,
  mode: SEPA.code,
  own,
  amount: 4500,
  gatewayAmount: 50,
  gatewayAmountExact: '50',
  gatewayCurrency: 'EUR',
  rate: 90,
  utr: 'RF9362408295',
};

/** A brand whose one way to pay is its own, with these deposits waiting. */
export const withSepa = (...pending: PaymentRecord[]): ApiHandlers => ({
  'GET /gateways': [SEPA],
  'GET /gateways/:code': SEPA,
  'GET /deposit/get': () => ({ items: pending, nextCursor: null }),
  'POST /deposit/transfer': () => (pending = [TRANSFER])[0],
});

const LINES = [
  ['withdrawal', '#12, •••• 6789', -500, 1737.5],
  ['commission', 'Harbour Kings v Desert Hawks, Match Odds', -12.5, 2237.5],
  ['exchange_result', 'Harbour Kings v Desert Hawks, Match Odds', 250, 2250],
  ['deposit', '#9, Paytm UPI', 2000, 2000],
].map(([transactionType, comments, amount, balance], at) => ({
  id: 9 - at,
  transactionType,
  comments,
  amount,
  balance,
  createdAt: `2025-06-${20 - at}T14:05:00Z`,
}));

/** Keeps what is changed, so that the pages can be tried. */
function mockCashier(): ApiHandlers {
  let requests: PaymentRecord[] = [
    REQUEST,
    {
      ...REQUEST,
      id: 13,
      status: 'declined',
      mode: 'm_bkash',
      amount: 700,
      gatewayCurrency: 'BDT',
      utr: '9AB7C2D1EF',
      reason: 'The amount that arrived is different',
    },
    {
      ...REQUEST,
      id: 12,
      kind: 'withdrawal',
      mode: 'bank',
      amount: 500,
      gatewayCurrency: 'PLAY',
      utr: null,
      destination: '•••• 6789',
    },
    {
      ...REQUEST,
      id: 9,
      status: 'approved',
      amount: 2000,
      gatewayAmount: 2000,
      gatewayAmountExact: '2000',
      utr: '412345670000',
    },
  ];
  let saved: SavedDetails[] = [
    {
      id: 1,
      type: 'bank',
      details: { accountName: 'Asha Rao', accountNumber: '000123456789', bankName: 'Sample Bank' },
    },
  ];
  const list = (kind: string) => () => ({
    items: requests.filter((each) => each.kind === kind),
    nextCursor: null,
  });
  const cancel = ({ body }: any) =>
    (requests = requests.map((each) => (each.id === body.id ? { ...each, status: 'cancelled' } : each)));
  const statement = { items: LINES, nextCursor: null, openingBalance: 0, closingBalance: 1737.5 };
  return {
    'GET /cashier/status': STATUS,
    'GET /gateways': OFFERS,
    'GET /gateways/:code': ({ params }) => OFFERS.find(({ code }) => code === params.code),
    'GET /getBankAccountDetails': {
      bankDetails: [{ gateway: 'm_paytm', accountNumber: '000000000000', bankName: 'Sample Bank' }],
    },
    'GET /getAccountstatement': statement,
    'GET /getAccountstatement/:from/:to': statement,
    'GET /deposit/get': list('deposit'),
    'GET /withdrawRequest/get': list('withdrawal'),
    'POST /deposit/create': REQUEST,
    'POST /withdrawRequest/create': { id: 12 },
    'POST /withdrawRequest/dynamic': { id: 12 },
    'POST /deposit/cancel': cancel,
    'POST /withdrawRequest/cancel': cancel,
    'GET /bank': () => saved,
    'POST /bank': ({ body }) => {
      const { type, cardNumber, ...details } = body as any;
      saved = [
        { id: saved.length + 10, type, details: { ...details, lastFour: cardNumber?.slice(-4) } },
        ...saved,
      ];
      return saved[0];
    },
    'POST /bank/remove': ({ body }: any) => (saved = saved.filter(({ id }) => id !== body.id)),
  };
}

export const cashierAt = (route: string, { api, ...rest }: Scenario = {}): Scenario => ({
  features: [walletFeature],
  wholeSite: true,
  signedIn: true,
  route,
  api: { ...mockCashier(), ...api },
  ...rest,
});

/** A feature imports no other, and a lock links only to a page that the site has. */
export const kycStandIn = {
  ...walletFeature,
  id: 'kyc',
  menu: [],
  slots: [],
  routes: [{ ...walletFeature.routes![0]!, path: '/kyc' }],
};
