export const REQUEST_STATUSES = ['pending', 'approved', 'declined', 'expired', 'cancelled'] as const;
export type RequestStatus = (typeof REQUEST_STATUSES)[number];

export type RequestKind = 'deposit' | 'withdrawal';

export const HOSTED_CHECKOUT = 'fastpayme';

/** Every way in or out: the five manual gateways, the hosted checkout, and saved details. */
export const PAYMENT_METHODS = [
  'm_bkash',
  'm_nagad',
  'm_paytm',
  'm_binance_tron',
  'm_binance_bsc',
  HOSTED_CHECKOUT,
  'bank',
  'card',
] as const;
export type PaymentMethod = (typeof PAYMENT_METHODS)[number];

/** Each manual gateway's currency, the decimals that it carries, and the forms of its references and accounts. */
export const GATEWAY_FORMS = {
  m_bkash: { currency: 'BDT', decimals: 2, reference: 'walletReference', account: 'bangladeshMobile' },
  m_nagad: { currency: 'BDT', decimals: 2, reference: 'walletReference', account: 'bangladeshMobile' },
  m_paytm: { currency: 'INR', decimals: 2, reference: 'upiReference', account: 'upiId' },
  m_binance_tron: { currency: 'USDT', decimals: 6, reference: 'chainReference', account: 'tronAddress' },
  m_binance_bsc: { currency: 'USDT', decimals: 18, reference: 'chainReference', account: 'bscAddress' },
} as const;

export const METHOD_NAMES: Record<PaymentMethod, string> = {
  m_bkash: 'bKash',
  m_nagad: 'Nagad',
  m_paytm: 'Paytm UPI',
  m_binance_tron: 'USDT TRC-20',
  m_binance_bsc: 'USDT BEP-20',
  fastpayme: 'Binance Pay',
  bank: 'Bank transfer',
  card: 'Card',
};

/** The fields of the player's details, each with its form. */
export const PAYOUT_FIELDS = {
  m_bkash: { accountName: 'name', walletNumber: 'bangladeshMobile' },
  m_nagad: { accountName: 'name', walletNumber: 'bangladeshMobile' },
  m_paytm: { accountName: 'name', upiId: 'upiId' },
  m_binance_tron: { address: 'tronAddress' },
  m_binance_bsc: { address: 'bscAddress' },
  bank: {
    accountName: 'name',
    accountNumber: 'bankAccount',
    ifscCode: 'ifsc',
    bankName: 'name',
    branch: 'name',
    mobileNumber: 'mobile',
  },
  card: { cardName: 'name', cardNumber: 'cardNumber', expiryMonth: 'month', expiryYear: 'year' },
} as const;

export const MAX_PENDING_REQUESTS = 10;
export const MAX_SAVED_DETAILS = 10;
export const DEPOSIT_EXPIRY_DAYS = 3;
export const WITHDRAWAL_EXPIRY_DAYS = 14;
export const MAX_BANK_STATEMENT_ROWS = 20_000;
