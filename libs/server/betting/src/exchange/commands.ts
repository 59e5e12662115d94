import type { BetReceipt, CancelledBets, CashOut } from '@pavilion/contract/betting';
import type { MarketKind, MarketResult, Score } from '@pavilion/contract/matches';
import type { IdempotentRequest, Reply } from '@pavilion/http';
import type { Amount } from '@pavilion/money';
import type { Price, Terms } from '@pavilion/odds';
import type { LogAddition } from '@pavilion/ports';
import type { Pool } from '@pavilion/push';
import type { Lease } from '@pavilion/scheduling';
import type { HouseOffer, MarketRow } from '../markets/market-row';
import type { HouseQuote } from './house-quotes';

interface FromPlayer {
  readonly playerId: number;
  readonly idempotency: IdempotentRequest | null;
}

/** What the guard is asked about. */
export interface Staker extends FromPlayer {
  readonly marketId: number;
  readonly brandId: string;
  readonly pool: Pool;
}

/** Against the house, `price` is the rate that the player saw. */
export interface PlaceCommand extends Staker, Terms {
  readonly kind: 'place';
  readonly marketKind: MarketKind;
  readonly selectionId?: number;
  readonly line?: number;
  readonly keep?: boolean;
}

export interface ChangeCommand extends Staker {
  readonly kind: 'change';
  readonly betId: number;
  readonly price?: Price;
  readonly stake?: Amount;
  /** What the player saw as unmatched. */
  readonly seen?: Amount;
  readonly keep?: boolean;
}

export interface CashOutCommand extends Staker {
  readonly kind: 'cash_out';
  readonly percent: number;
  readonly profit: Amount;
  readonly minProfit: Amount;
}

export interface CancelCommand extends FromPlayer {
  readonly kind: 'cancel';
  readonly marketId: number;
  readonly betId: number;
}

export interface CancelAllCommand extends FromPlayer {
  readonly kind: 'cancel_all';
  readonly marketIds: readonly number[];
  readonly selectionId?: number;
  /** Ends bets in their delay too, which a player may not ask for. */
  readonly isForced?: boolean;
}

/** Sends a market's orders and cash outs whose bet delay is over to the book. */
export interface ReleaseCommand {
  readonly kind: 'release';
  readonly marketId: number;
  /** Only these, while the others wait for a wallet. */
  readonly onlyIds?: readonly number[];
}

/** Suspends a market if its feed is still silent once the row is locked. */
interface SilenceCommand {
  readonly kind: 'silence';
  readonly marketId: number;
}

export interface MarketSteer {
  readonly marketId: number;
  readonly status?: 'open' | 'suspended' | 'ball_running';
  readonly betDelayMs?: number;
  /** What the house would like to have in the books in place of its present orders. */
  readonly quotes?: readonly (HouseQuote & { pool: Pool })[];
  readonly probabilities?: readonly number[] | null;
  readonly scores?: MarketRow['scores'];
  /** Null withdraws it. */
  readonly offer?: HouseOffer | null;
  readonly removed?: readonly number[];
  readonly result?: MarketResult;
  readonly review?: string;
}

/** A feed's or a trader's change to one match. With a lease it is the feed's. */
export interface SteerCommand {
  readonly kind: 'steer';
  readonly gameId: number;
  readonly lease: Lease | null;
  readonly isHeartbeat?: boolean;
  readonly inPlay?: boolean;
  readonly score?: Score;
  readonly log?: LogAddition;
  readonly markets: readonly MarketSteer[];
}

type StakeCommand = PlaceCommand | ChangeCommand | CashOutCommand;
export type PlayerCommand = StakeCommand | CancelCommand | CancelAllCommand;
export type Command = PlayerCommand | ReleaseCommand | SilenceCommand | SteerCommand;

export interface Replies {
  place: BetReceipt;
  change: BetReceipt;
  cancel: BetReceipt;
  cancel_all: CancelledBets;
  cash_out: CashOut;
}

/** `held_up` is told to timed work and feeds, which cannot wait. The command keeps its place, and runs when it can. */
export type SteerOutcome = 'done' | 'lease_lost' | 'held_up';

export type OutcomeOf<Given extends Command> = Given extends PlayerCommand
  ? Reply<Replies[Given['kind']]>
  : SteerOutcome;

export const isFromPlayer = (command: Command): command is PlayerCommand => 'playerId' in command;

export const isStake = (command: Command): command is StakeCommand => 'brandId' in command;

export function marketIdsOf(command: Command): readonly number[] {
  if (command.kind === 'steer') return command.markets.map(({ marketId }) => marketId);
  return command.kind === 'cancel_all' ? command.marketIds : [command.marketId];
}
