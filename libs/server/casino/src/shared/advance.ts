import type { Transaction } from '@pavilion/database';
import type { Lease } from '@pavilion/scheduling';
import type { CasinoContext } from '../context';
import type { SharedGame } from '../games/own-games';
import { roundLabel } from '../secrets/labels';
import { tablesOf } from '../tables';
import { linkAfter } from './chains';
import { readRounds, type StoredRound, updateRound } from './round-rows';
import { endRound, settleDueBets } from './settle';
import { watchedUntil } from './watches';

/** Counted from take-off, so that the beat says nothing of when the flight will end. */
const TICK_MS = 1000;
/** Presets that lie close together are paid together, each at its own multiplier. */
const LEAST_STEP_MS = 100;

interface Progress {
  /** Null when there is nothing to do until somebody watches. */
  readonly dueAt: number | null;
  readonly news?: 'phase' | 'bets' | 'time';
}

async function openNext(
  { platform }: CasinoContext,
  { db }: Transaction,
  game: SharedGame,
  { epoch }: Lease,
  last: StoredRound | undefined,
): Promise<Progress> {
  const now = platform.clock.date();
  if ((await watchedUntil(db, game.id)) <= now.getTime()) return { dueAt: null };
  const link = await linkAfter(db, platform, game.id, last);
  if (!link) return { dueAt: now.getTime() };
  const closesAt = now.getTime() + game.bettingMs;
  const number = (last?.number ?? 0) + 1;
  await tablesOf(db)
    .insertInto('shared_rounds')
    .values({
      game_id: game.id,
      number,
      chain_id: link.chainId,
      position: link.position,
      sealed_hash: platform.vault.sealText(link.hash, roundLabel(game.id, number)),
      phase: 'betting',
      opened_at: now,
      closes_at: new Date(closesAt),
      epoch,
    })
    .execute();
  return { dueAt: closesAt, news: 'phase' };
}

/** Takes the one step that is due. All that it knows is in the database, so any node can take the next. */
export function advance(context: CasinoContext, game: SharedGame, lease: Lease): Promise<Progress> {
  const { database, leases, clock, vault } = context.platform;
  return database.transaction(async (tx): Promise<Progress> => {
    await leases.assertHeld(tx, lease);
    const [round] = await readRounds({ db: tx.db, vault, game });
    if (!round) return openNext(context, tx, game, lease, round);

    const now = clock.now();
    const closesAt = round.closesAt.getTime();
    const endsAt = round.endsAt?.getTime() ?? Infinity;
    const nextOpensAt = endsAt + game.pauseMs;
    // After `db reset-clock`, the last round may have ended far in the future.
    const isPause = Math.abs(now - endsAt) < game.pauseMs;
    if (round.phase === 'over')
      return isPause ? { dueAt: nextOpensAt } : openNext(context, tx, game, lease, round);
    if (round.epoch !== lease.epoch) {
      const isInterrupted = round.isInterrupted || closesAt <= now;
      await updateRound(tx.db, round, { epoch: lease.epoch, is_interrupted: isInterrupted });
      return { dueAt: now };
    }
    if (round.phase === 'betting') {
      if (now < closesAt) return { dueAt: closesAt };
      await updateRound(tx.db, round, { phase: 'running', closes_at: new Date(now) });
      return { dueAt: now, news: 'phase' };
    }
    if (now >= endsAt) {
      await endRound(context, tx, game, round, now);
      return { dueAt: nextOpensAt, news: 'phase' };
    }
    if (!game.inPlay) return { dueAt: endsAt };

    const { settled, nextAt } = await settleDueBets(context, tx, game, round, now);
    const tickAt = now + TICK_MS - ((now - closesAt) % TICK_MS);
    const dueAt = Math.min(endsAt, tickAt, Math.max(nextAt, now + LEAST_STEP_MS));
    return { dueAt, news: settled > 0 ? 'bets' : 'time' };
  });
}
