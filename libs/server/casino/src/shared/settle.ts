import type { RoundProof } from '@pavilion/contract/casino';
import type { Db, Transaction } from '@pavilion/database';
import type { CasinoContext } from '../context';
import type { SharedGame } from '../games/own-games';
import { finishRounds, refundRounds } from '../rounds/close-rounds';
import { findRounds } from '../rounds/round-row';
import { tablesOf } from '../tables';
import { sharedKeyOf, type StoredRound, updateRound } from './round-rows';

/** A round that nobody bet on is kept only this long, in rounds. Its hash follows from any later one. */
const KEPT_EMPTY_ROUNDS = 100;
/** A crash that is noticed later than this happened while no server was taking cash-outs. */
const STALL_MS = 3000;

/** Pays the bets that have ended by themselves. Gives how many they were, and when the next is due. */
export async function settleDueBets(
  context: CasinoContext,
  tx: Transaction,
  game: SharedGame,
  round: StoredRound,
  now: number,
): Promise<{ settled: number; nextAt: number }> {
  const { inPlay } = game;
  if (!inPlay) return { settled: 0, nextAt: Infinity };
  const open = await findRounds(tx.db, { sharedKey: sharedKeyOf(round), state: 'open' });
  const timed = open.map((bet) => ({ bet, at: round.closesAt.getTime() + inPlay.dueAfterMs(bet) }));
  const due = timed.filter(({ at }) => at <= now).map(({ bet }) => game.settle(bet, round.result));
  await context.ledger.withWallets(tx, { playerIds: due.map((ending) => ending.round.playerId) }, (wallets) =>
    finishRounds(context, { tx, wallets }, due),
  );
  const nextAt = timed.reduce((first, { at }) => (at > now ? Math.min(first, at) : first), Infinity);
  return { settled: due.length, nextAt };
}

/** Shows the hash of a shared round on all its bets, such as those cashed out before it ended. */
export async function proveBets(db: Db, sharedKey: string, proof: RoundProof): Promise<void> {
  await tablesOf(db)
    .updateTable('casino_rounds')
    .set({ proof: JSON.stringify(proof) })
    .where('shared_key', '=', sharedKey)
    .where('proof', 'is', null)
    .execute();
}

export async function endRound(
  context: CasinoContext,
  tx: Transaction,
  game: SharedGame,
  round: StoredRound,
  now: number,
): Promise<void> {
  const { hash, salt, endsAt, number } = round;
  const result = JSON.stringify(round.result);
  // First, so that it waits for the cash-outs under way and the next statement sees them.
  await updateRound(tx.db, round, { phase: 'over', hash, sealed_hash: null, ends_at: endsAt, result });
  const sharedKey = sharedKeyOf(round);
  const bets = await findRounds(tx.db, { sharedKey });
  await tablesOf(tx.db)
    .deleteFrom('shared_rounds')
    .where((eb) => eb.and({ game_id: game.id, number: number - KEPT_EMPTY_ROUNDS, has_bets: false }))
    .execute();
  if (bets.length === 0) return;
  await updateRound(tx.db, round, { has_bets: true });

  const wasDown = round.isInterrupted || now - (endsAt?.getTime() ?? now) > STALL_MS;
  const endings = bets.filter(({ status }) => status === 'open').map((bet) => game.settle(bet, round.result));
  const { brands } = context;
  const isOpen = (brandId: string): boolean =>
    brands.statusOf(brandId) === 'live' && brands.get(brandId)?.features.includes('casino') === true;
  const playerIds = endings.map((ending) => ending.round.playerId);
  await context.ledger.withWallets(tx, { playerIds }, async (wallets) => {
    // Nobody loses for want of a cash-out that could not be sent.
    const stranded = endings
      .filter(({ payout }) => game.inPlay && payout === 0n)
      .map((ending) => ending.round)
      .filter((bet) => wasDown || !isOpen(wallets.get(bet.playerId).brandId));
    await refundRounds(context, { tx, wallets }, stranded);
    // This leaves those just refunded alone, as they are no longer open.
    await finishRounds(context, { tx, wallets }, endings);
  });
  await proveBets(tx.db, sharedKey, { kind: 'chain', hash, salt });
}
