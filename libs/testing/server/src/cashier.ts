import { hash } from 'node:crypto';
import { tronAddressOf } from '@pavilion/money/payments';
import { type Answer, type Client, picture } from '.';

export const DAY = 86_400_000;
export const TRON = 'TR7NHqjeKQxGTCi8q8ZY4pL8otSzgjLj6t';
export const BANK = {
  accountName: 'Asha Rao',
  accountNumber: '0012 3456 7890',
  ifscCode: 'hdfc0001234',
  bankName: 'Example Bank',
};

type Fields = Parameters<Client['postForm']>[1];

let references = 0;
export const newUtr = () => String(400_000_000_000 + (references += 1));

export const deposit = async (player: Client, fields: Fields = {}, headers?: Record<string, string>) =>
  player.postForm(
    '/deposit/create',
    { gateway: 'm_paytm', amount: 500, utr: newUtr(), image: await picture(), ...fields },
    headers,
  );

/** This sign-in's own, since a shared address links accounts and holds their payouts. */
const tronOf = ({ token = '' }: Client) => tronAddressOf(hash('sha256', token, 'buffer'));

export const withdraw = (player: Client, amount: number | string, headers?: Record<string, string>) =>
  player.post(
    '/withdrawRequest/dynamic',
    { gateway: 'm_binance_tron', address: tronOf(player), amount },
    headers,
  );

export const cashOfPlayer = async (player: Client) => (await player.ok('get', '/profile')).wallet.cash;

export const successes = (answers: Answer[]) => answers.filter(({ status }) => status === 200).length;

export const IBAN = 'IT60X0542811101000000123456';
export const PAYOUT = { f_holder: 'Giulia Neri', f_iban: 'DE89370400440532013000' };

/** The body that adds a SEPA method to a brand with this currency. */
export const sepa = (walletCurrency: string, differences: object = {}) => ({
  walletCurrency,
  name: { en: 'SEPA transfer', it: 'Bonifico SEPA' },
  instructions: { en: 'Pay from your own account.' },
  currency: 'EUR',
  rate: walletCurrency === 'EUR' ? null : 2,
  takesDeposits: true,
  paysWithdrawals: true,
  minDeposit: 10,
  maxDeposit: 5000,
  minWithdrawal: 10,
  maxWithdrawal: 5000,
  receiving: [
    { label: { en: 'Account holder' }, format: 'name', value: 'Nord Srl' },
    { label: { en: 'IBAN' }, format: 'iban', value: IBAN },
  ],
  fields: [
    { id: 'f_holder', label: { en: 'Account holder' }, format: 'name', optional: false },
    { id: 'f_iban', label: { en: 'IBAN' }, format: 'iban', optional: false },
    { id: 'f_bic', label: { en: 'BIC' }, format: 'bic', optional: true },
  ],
  ...differences,
});

let methods = 0;
/** Adds one under a name of its own to a brand in play money, and gives its code. */
export const addSepa = async (staff: Client, brandId: string): Promise<string> =>
  (
    await staff.ok(
      'post',
      `/admin/brands/${brandId}/methods`,
      sepa('PLAY', { name: { en: `SEPA ${(methods += 1)}` } }),
    )
  ).code;
