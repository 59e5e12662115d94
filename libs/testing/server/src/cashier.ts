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

export const withdraw = (player: Client, amount: number | string, headers?: Record<string, string>) =>
  player.post('/withdrawRequest/dynamic', { gateway: 'm_binance_tron', address: TRON, amount }, headers);

export const cashOfPlayer = async (player: Client) => (await player.ok('get', '/profile')).wallet.cash;

export const successes = (answers: Answer[]) => answers.filter(({ status }) => status === 200).length;
