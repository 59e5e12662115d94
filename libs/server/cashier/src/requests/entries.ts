import { isSavedMethod, methodTitle } from '@pavilion/contract/cashier';
import { type Account, cashOf, type Entry, house } from '@pavilion/ledger';
import type { RequestRow } from '../tables';

/** Holds a withdrawal between its request and the decision. */
const WITHDRAWALS = house('withdrawals');

/** The entry that brings a request into its present status, if that moves money. */
export function entriesFor(row: RequestRow): Entry[] {
  const [cash, gateway] = [cashOf(row.player_id), house(`gateway:${row.gateway}`)];
  const entry = (kind: string, source: Account, destination: Account): Entry[] => [
    {
      key: `${kind}:${row.id}`,
      kind,
      // No word that would need translating on a statement.
      comment: `#${row.id}, ${isSavedMethod(row.gateway) ? row.destination : methodTitle(row.gateway, row.own_method)}`,
      currency: row.currency,
      moneyMode: row.money_mode,
      postings: [{ source, destination, amount: row.amount }],
    },
  ];

  if (row.kind === 'deposit') return row.status === 'approved' ? entry('deposit', gateway, cash) : [];
  if (row.status === 'pending') return entry('withdrawal', cash, WITHDRAWALS);
  if (row.payout === 'failed') return entry('withdrawal_return', gateway, cash);
  if (row.status === 'approved') return entry('withdrawal_paid', WITHDRAWALS, gateway);
  return entry('withdrawal_return', WITHDRAWALS, cash);
}
