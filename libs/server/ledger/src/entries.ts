import type { Amount } from '@pavilion/money';
import { sha256 } from '@pavilion/vault';
import type { Denomination, WalletPart } from './wallet';

/** House accounts have no balance row, so that no bet has to wait for one. */
export type Account = { readonly playerId: number; readonly part: WalletPart } | { readonly house: string };

export const cashOf = (playerId: number): Account => ({ playerId, part: 'cash' });
export const house = (name: string): Account => ({ house: name });

/** The name of an account that must be back at zero when its work is done, such as a market's during settlement. */
export const CLEARING_PREFIX = 'clearing:';
export const clearing = (reference: string): Account => house(CLEARING_PREFIX + reference);

export const accountName = (account: Account): string =>
  'house' in account ? `house:${account.house}` : `player:${account.playerId}:${account.part}`;

/** A negative amount moves the other way, and zero posts nothing. */
export interface Posting {
  readonly source: Account;
  readonly destination: Account;
  readonly amount: Amount;
}

export interface Entry extends Denomination {
  /** An entry is posted once however often its key is given. */
  readonly key: string;
  /** The transaction type on a statement. */
  readonly kind: string;
  readonly comment: string;
  readonly postings: readonly Posting[];
}

export function inputHashOf({ currency, moneyMode, kind, postings }: Entry): string {
  const moves = postings.map(({ source, destination, amount }) => [
    accountName(source),
    accountName(destination),
    String(amount),
  ]);
  return sha256(JSON.stringify([currency, moneyMode, kind, moves]));
}
