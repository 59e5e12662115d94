import type { Amount } from '@pavilion/money';

export type Outcome =
  | 'OK'
  | 'INVALID_TOKEN'
  | 'TOKEN_EXPIRED'
  | 'INVALID_GAME'
  | 'WRONG_CURRENCY'
  | 'NOT_ENOUGH_MONEY'
  | 'USER_DISABLED'
  | 'LIMIT_REACHED'
  | 'DUPLICATE_TRANSACTION'
  | 'TRANSACTION_DOES_NOT_EXIST';

export interface WalletAnswer {
  readonly outcome: Outcome;
  /** Left out when the call names no known player. */
  readonly wallet?: { readonly user: string; readonly currency: string; readonly balance: Amount };
}

export interface Caller {
  readonly token?: string;
  readonly user?: string;
}

export interface Transfer extends Caller {
  /** The provider's id of it, under which it applies once. */
  readonly uuid: string;
  readonly round?: string;
  readonly gameCode?: string;
  readonly closesRound?: boolean;
}

export interface Priced extends Transfer {
  readonly amount: Amount;
  readonly currency: string;
  /** Paid for by the provider's promotion. */
  readonly isFree: boolean;
  /** Part of the award of a tournament or a draw, which comes whether or not the player is playing. */
  readonly isPrize: boolean;
}

export type Bet = Priced & { readonly kind: 'bet'; readonly reference?: undefined };
export type Win = Priced & { readonly kind: 'win'; readonly reference?: string };
export type Rollback = Transfer & { readonly kind: 'rollback'; readonly reference: string };
export type MoneyCall = Bet | Win | Rollback;
