import type { Gateway } from '@pavilion/contract';
import type { PayoutDetails } from '@pavilion/contract/cashier';

/** None has a valid form, so that no wallet or bank will send real funds to one. */
export const SAMPLE_ACCOUNTS: Record<Gateway, string> = {
  m_bkash: '01000000001',
  m_nagad: '01000000002',
  m_paytm: 'sample@play.invalid',
  m_binance_tron: 'T0SAMPLE0PLAY0MONEY0ONLY0000000000',
  m_binance_bsc: '0xSAMPLE0PLAY0MONEY0ONLY000000000000000000',
};

export const SAMPLE_QR_TEXT = 'Play money sample. Do not send real funds.';

/** A bank transfer in India has the same reference as a UPI payment, so it goes through the same gateway. */
export const SAMPLE_UPI_BANK: PayoutDetails = {
  accountNumber: '000000000000',
  ifscCode: 'SAMPLE00000',
  bankName: 'Sample Bank',
  branch: 'Sample Branch',
  mobileNumber: '0000000000',
};
