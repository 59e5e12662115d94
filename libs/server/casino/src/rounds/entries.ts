import { cashOf, type Entry, house, type LockedWallets } from '@pavilion/ledger';
import type { Amount } from '@pavilion/money';
import { gameOf } from '../games/own-games';
import type { Round } from './round-row';

const CASINO_ACCOUNT = house('casino');

export const roundReference = ({ id }: Round): string => `casino:${id}`;

function headingOf(wallets: LockedWallets, round: Round): Pick<Entry, 'comment' | 'currency' | 'moneyMode'> {
  const { currency, moneyMode } = wallets.get(round.playerId);
  return { comment: `${gameOf(round.gameId).name} #${round.id}`, currency, moneyMode };
}

export const stakeEntry = (wallets: LockedWallets, round: Round, amount: Amount): Entry => ({
  ...headingOf(wallets, round),
  key: `${roundReference(round)}:stake:${round.step}`,
  kind: 'casino_stake',
  postings: [{ source: cashOf(round.playerId), destination: CASINO_ACCOUNT, amount }],
});

export const payoutEntry = (wallets: LockedWallets, round: Round): Entry => ({
  ...headingOf(wallets, round),
  key: `${roundReference(round)}:payout`,
  kind: round.status === 'refunded' ? 'casino_refund' : 'casino_payout',
  postings: [{ source: CASINO_ACCOUNT, destination: cashOf(round.playerId), amount: round.payout }],
});
