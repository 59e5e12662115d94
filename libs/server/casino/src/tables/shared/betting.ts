import type { BrandDefinition } from '@pavilion/contract';
import type { CasinoRound } from '@pavilion/contract/casino';
import type { Transaction } from '@pavilion/database';
import type { SharedView } from '@pavilion/fairness';
import type { IdempotentRequest } from '@pavilion/http';
import type { LockedWallets } from '@pavilion/ledger';
import { poolOf } from '@pavilion/push';
import { AppError } from '@pavilion/runtime';
import type { CasinoContext } from '../../context';
import { type Round, toCasinoRound } from '../../rounds/round-row';
import { holdRound, sharedKeyOf, type StoredRound } from './round-rows';
import type { SharedGame } from './shared-game';

export interface Caller {
  readonly brand: BrandDefinition;
  readonly player: { readonly playerId: number };
  readonly idempotency: IdempotentRequest | null;
}

/** One player's place at a shared round, with the round held and their wallet locked. */
export interface Seat {
  readonly tx: Transaction;
  readonly wallets: LockedWallets;
  readonly round: StoredRound | undefined;
  readonly sharedKey: string;
  /** Their bet on it so far. */
  readonly bet: Round | undefined;
}

type Key = { readonly game: SharedGame; readonly number: number };

export function atSeat(
  { ledger, rounds, platform: { vault } }: CasinoContext,
  { player: { playerId }, idempotency }: Caller,
  { game, number }: Key,
  work: (seat: Seat) => Promise<Round>,
): Promise<CasinoRound> {
  let round: StoredRound | undefined;
  const lockFirst = async (tx: Transaction): Promise<unknown> =>
    (round = await holdRound({ db: tx.db, vault, game }, number));
  return ledger.once({ playerId, idempotency, lockFirst }, async (tx, wallets) => {
    const sharedKey = sharedKeyOf({ gameId: game.id, number });
    const [bet] = await rounds.inShared(tx.db, sharedKey, { playerId });
    return toCasinoRound(await work({ tx, wallets, round, sharedKey, bet }));
  });
}

/** As `atSeat`, while the round takes bets. A bet names its round, so a late one never lands on the next. */
export async function whileBetting(
  context: CasinoContext,
  caller: Caller,
  key: Key,
  work: (seat: Seat, view: SharedView<never>) => Promise<Round>,
): Promise<CasinoRound> {
  const { playerId } = caller.player;
  const player = (await context.maskedNames([playerId])).get(playerId) ?? '';
  return atSeat(context, caller, key, (seat) => {
    if (seat.round?.phase !== 'betting' || context.platform.clock.date() >= seat.round.closesAt)
      throw new AppError('TABLE_BETS_CLOSED');
    return work(seat, { number: key.number, player, pool: poolOf(caller.brand) });
  });
}
