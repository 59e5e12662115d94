import type { CasinoRound, SharedGameId } from '@pavilion/contract/casino';
import type { Transaction } from '@pavilion/database';
import type { SharedView } from '@pavilion/fairness';
import { poolOf } from '@pavilion/push';
import { AppError } from '@pavilion/runtime';
import type { Caller, CasinoContext, Seat } from '../context';
import { sharedGameOf } from '../games/own-games';
import { findRounds, type Round, toCasinoRound } from '../rounds/round-row';
import { readRounds, sharedKeyOf, type StoredRound } from './round-rows';

/** One player's place at a shared round, with the round held and their wallet locked. */
interface SharedSeat extends Seat {
  readonly round: StoredRound | undefined;
  readonly sharedKey: string;
  /** Their bet on it so far. */
  readonly bet: Round | undefined;
}

type Key = { readonly gameId: SharedGameId; readonly number: number };

export function atSeat(
  { ledger, platform: { vault } }: CasinoContext,
  { brand, player: { playerId }, idempotency }: Caller,
  { gameId, number }: Key,
  work: (seat: SharedSeat) => Promise<Round>,
): Promise<CasinoRound> {
  let round: StoredRound | undefined;
  const lockFirst = async (tx: Transaction): Promise<unknown> =>
    ([round] = await readRounds({ db: tx.db, vault, game: sharedGameOf(gameId) }, { number, isHeld: true }));
  return ledger.once({ playerId, idempotency, lockFirst }, async (tx, wallets) => {
    const sharedKey = sharedKeyOf({ gameId, number });
    const [bet] = await findRounds(tx.db, { sharedKey, playerId });
    return toCasinoRound(await work({ tx, wallets, brand, playerId, round, sharedKey, bet }));
  });
}

/** As `atSeat`, while the round takes bets. A bet names its round, so a late one never lands on the next. */
export async function whileBetting(
  context: CasinoContext,
  caller: Caller,
  key: Key,
  work: (seat: SharedSeat, view: SharedView<never>) => Promise<Round>,
): Promise<CasinoRound> {
  const { playerId } = caller.player;
  const player = (await context.maskedNames([playerId])).get(playerId) ?? '';
  return atSeat(context, caller, key, (seat) => {
    if (seat.round?.phase !== 'betting' || context.platform.clock.date() >= seat.round.closesAt)
      throw new AppError('TABLE_BETS_CLOSED');
    return work(seat, { number: key.number, player, pool: poolOf(caller.brand) });
  });
}
