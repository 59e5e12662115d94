import type { Gateway } from '@pavilion/contract';
import type { PaymentFormat } from '@pavilion/money/payments';

/** What staff search for is read as the first of these that it fits. */
export const REFERENCE_FORMATS = ['chainReference', 'upiReference', 'walletReference'] as const;
export type ReferenceFormat = (typeof REFERENCE_FORMATS)[number];

export type AccountField = 'walletNumber' | 'upiId' | 'address';

interface GatewayRules {
  readonly name: string;
  /** The ISO code of the one country that it serves. Null if it serves many. */
  readonly country: string | null;
  readonly currency: string;
  /** How many a payment can carry. */
  readonly decimals: number;
  readonly reference: ReferenceFormat;
  /** The operator's and the player's alike. A withdrawal asks for the holder's name if there is one. */
  readonly account: { field: AccountField; format: PaymentFormat; hasHolder: boolean };
  /** Whether a transfer to the operator's bank has the same reference, and so is reported on the same form. */
  readonly takesBankTransfers: boolean;
}

export const GATEWAY_RULES: Record<Gateway, GatewayRules> = {
  m_bkash: {
    name: 'bKash',
    country: 'BD',
    currency: 'BDT',
    decimals: 2,
    reference: 'walletReference',
    account: { field: 'walletNumber', format: 'bangladeshMobile', hasHolder: true },
    takesBankTransfers: false,
  },
  m_nagad: {
    name: 'Nagad',
    country: 'BD',
    currency: 'BDT',
    decimals: 2,
    reference: 'walletReference',
    account: { field: 'walletNumber', format: 'bangladeshMobile', hasHolder: true },
    takesBankTransfers: false,
  },
  m_paytm: {
    name: 'Paytm UPI',
    country: 'IN',
    currency: 'INR',
    decimals: 2,
    reference: 'upiReference',
    account: { field: 'upiId', format: 'upiId', hasHolder: true },
    takesBankTransfers: true,
  },
  m_binance_tron: {
    name: 'USDT TRC-20',
    country: null,
    currency: 'USDT',
    decimals: 6,
    reference: 'chainReference',
    account: { field: 'address', format: 'tronAddress', hasHolder: false },
    takesBankTransfers: false,
  },
  m_binance_bsc: {
    name: 'USDT BEP-20',
    country: null,
    currency: 'USDT',
    decimals: 18,
    reference: 'chainReference',
    account: { field: 'address', format: 'bscAddress', hasHolder: false },
    takesBankTransfers: false,
  },
};
