import type { Transaction } from '@pavilion/database';
import type { Lease } from '@pavilion/scheduling';
import { sql } from 'kysely';
import type { CasinoContext } from '../../context';
import { roundLabel } from '../../secrets/labels';
import { linkAfter } from './chains';
import { isRound, latestRounds, type StoredRound } from './round-rows';
import { endRound, settleDueBets } from './settle';
import type { SharedGame } from './shared-game';
import { isWatched } from './watches';

/** Counted from take-off, so that the beat says nothing of when the flight will end. */
const TICK_MS = 1000;
/** Presets that lie close together are paid together, each at its own multiplier. */
const LEAST_STEP_MS = 100;

export interface Progress {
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
  if (!(await isWatched(db, game.id, now))) return { dueAt: null };
  const link = await linkAfter(db, platform, game.id, last);
  if (!link) return { dueAt: now.getTime() };
  const closesAt = now.getTime() + game.bettingMs;
  const number = (last?.number ?? 0) + 1;
  const sealedHash = platform.vault.sealText(link.hash, roundLabel(game.id, number));
  await sql`
    insert into shared_rounds (game_id, number, chain_id, position, sealed_hash, phase, opened_at, closes_at, epoch)
    values (${game.id}, ${number}, ${link.chainId}, ${link.position}, ${sealedHash}, 'betting',
      ${now}, ${new Date(closesAt)}, ${epoch})`.execute(db);
  return { dueAt: closesAt, news: 'phase' };
}

async function closeBetting({ db }: Transaction, round: StoredRound, now: number): Promise<Progress> {
  await sql`
    update shared_rounds r set phase = 'running', closes_at = ${new Date(now)} where ${isRound(round)}`.execute(
    db,
  );
  return { dueAt: now, news: 'phase' };
}

async function takeOver(
  { db }: Transaction,
  round: StoredRound,
  { epoch }: Lease,
  now: number,
): Promise<Progress> {
  await sql`
    update shared_rounds r set epoch = ${epoch}, is_interrupted = is_interrupted or closes_at <= ${new Date(now)}
    where ${isRound(round)}`.execute(db);
  return { dueAt: now };
}

/** Takes the one step that is due. All that it knows is in the database, so any node can take the next. */
export function advance(context: CasinoContext, game: SharedGame, lease: Lease): Promise<Progress> {
  const { database, leases, clock, vault } = context.platform;
  return database.transaction(async (tx): Promise<Progress> => {
    await leases.assertHeld(tx, lease);
    const [round] = await latestRounds({ db: tx.db, vault, game }, 1);
    if (!round) return openNext(context, tx, game, lease, round);

    const now = clock.now();
    const closesAt = round.closesAt.getTime();
    const endsAt = round.endsAt?.getTime() ?? Infinity;
    if (round.phase === 'over')
      return now < endsAt + game.pauseMs
        ? { dueAt: endsAt + game.pauseMs }
        : openNext(context, tx, game, lease, round);
    if (round.epoch !== lease.epoch) return takeOver(tx, round, lease, now);
    if (round.phase === 'betting') return now < closesAt ? { dueAt: closesAt } : closeBetting(tx, round, now);
    if (now >= endsAt) {
      await endRound(context, tx, game, round, now);
      return { dueAt: endsAt + game.pauseMs, news: 'phase' };
    }
    if (!game.inPlay) return { dueAt: endsAt };

    const { settled, nextAt } = await settleDueBets(context, tx, game, round, now);
    const tickAt = now + TICK_MS - ((now - closesAt) % TICK_MS);
    return {
      dueAt: Math.min(endsAt, tickAt, Math.max(nextAt, now + LEAST_STEP_MS)),
      news: settled > 0 ? 'bets' : 'time',
    };
  });
}
