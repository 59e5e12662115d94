import type { Transaction } from '@pavilion/database';
import { sql } from 'kysely';
import type { CasinoContext } from '../../context';
import { isRound, sharedKeyOf, type StoredRound } from './round-rows';
import type { SharedGame } from './shared-game';

/** A round that nobody bet on is kept only this long, in rounds. Its hash follows from any later one. */
const KEPT_EMPTY_ROUNDS = 100;
/** A crash that is noticed later than this happened while no server was taking cash-outs. */
const STALL_MS = 3000;

/** Pays the bets that have ended by themselves. Gives how many they were, and when the next is due. */
export async function settleDueBets(
  { rounds, ledger }: CasinoContext,
  tx: Transaction,
  game: SharedGame,
  round: StoredRound,
  now: number,
): Promise<{ settled: number; nextAt: number }> {
  const { inPlay } = game;
  if (!inPlay) return { settled: 0, nextAt: Infinity };
  const open = await rounds.inShared(tx.db, sharedKeyOf(round), { isOpen: true });
  const timed = open.map((bet) => ({ bet, at: round.closesAt.getTime() + inPlay.dueAfterMs(bet) }));
  const due = timed.filter(({ at }) => at <= now).map(({ bet }) => game.settle(bet, round.result));
  await ledger.withWallets(tx, { playerIds: due.map((ending) => ending.round.playerId) }, (wallets) =>
    rounds.finish(tx, wallets, due),
  );
  return {
    settled: due.length,
    nextAt: timed.reduce((first, { at }) => (at > now ? Math.min(first, at) : first), Infinity),
  };
}

export async function endRound(
  { rounds, ledger, brands }: CasinoContext,
  tx: Transaction,
  game: SharedGame,
  round: StoredRound,
  now: number,
): Promise<void> {
  // First, so that it waits for the cash-outs under way and the next statement sees them.
  await sql`
    update shared_rounds r set phase = 'over', hash = ${round.hash}, sealed_hash = null, ends_at = ${round.endsAt},
      result = ${JSON.stringify(round.result)}::jsonb
    where ${isRound(round)}`.execute(tx.db);
  const key = sharedKeyOf(round);
  const bets = await rounds.inShared(tx.db, key);
  await sql`
    with marked as (update shared_rounds r set has_bets = true where ${isRound(round)} and ${bets.length > 0})
    delete from shared_rounds r
    where ${isRound({ ...round, number: round.number - KEPT_EMPTY_ROUNDS })} and not has_bets`.execute(tx.db);
  if (bets.length === 0) return;

  const wasDown = round.isInterrupted || now - (round.endsAt?.getTime() ?? now) > STALL_MS;
  const endings = bets.filter(({ status }) => status === 'open').map((bet) => game.settle(bet, round.result));
  await ledger.withWallets(
    tx,
    { playerIds: endings.map((ending) => ending.round.playerId) },
    async (wallets) => {
      // Nobody loses for want of a cash-out that could not be sent.
      const stranded = endings.filter(
        ({ round: bet, payout }) =>
          game.inPlay &&
          payout === 0n &&
          (wasDown || brands.statusOf(wallets.get(bet.playerId).brandId) !== 'live'),
      );
      await rounds.refund(
        tx,
        wallets,
        stranded.map((ending) => ending.round),
      );
      // This leaves those just refunded alone, as they are no longer open.
      await rounds.finish(tx, wallets, endings);
    },
  );
  await rounds.prove(tx, key, { kind: 'chain', hash: round.hash, salt: round.salt });
}
