import { rowsOf, unnest } from '@pavilion/database';
import { type LockedWallets, recordSettledWagers, type SettledWager } from '@pavilion/ledger';
import { minAmount, subtract, wholeUnits, ZERO } from '@pavilion/money';
import { sql } from 'kysely';
import type { CasinoContext, Locked } from '../context';
import { gameOf } from '../games/own-games';
import { recordPlays } from '../lobby/plays';
import { payoutEntry, roundReference } from './entries';
import type { Ending, Round } from './round-row';

function wagerFor(
  wallets: LockedWallets,
  { round, qualifying, oddsHundredths }: Ending,
  settledAt: Date,
): SettledWager {
  const { playerId, brandId, currency, moneyMode } = wallets.get(round.playerId);
  const isVoid = round.status === 'refunded';
  return {
    playerId,
    brandId,
    currency,
    moneyMode,
    product: 'casino',
    game: round.gameId,
    reference: roundReference(round),
    revision: 0,
    staked: round.stake,
    risked: round.stake,
    qualifying: isVoid ? ZERO : (qualifying ?? round.stake),
    oddsHundredths: oddsHundredths ?? null,
    result: subtract(round.payout, round.stake),
    commission: ZERO,
    isVoid,
    placedAt: round.openedAt,
    settledAt,
  };
}

/** Pays and records those that are still open, and returns them. */
export async function finishRounds(
  context: CasinoContext,
  { tx, wallets }: Locked,
  given: readonly Ending[],
  status: 'settled' | 'refunded' = 'settled',
): Promise<Round[]> {
  if (given.length === 0) return [];
  const now = context.platform.clock.date();
  const endings = given.map(({ round, ...ending }): Ending => {
    const payout = minAmount(ending.payout, wholeUnits(gameOf(round.gameId).limits.maxPayout));
    const { view = round.view } = ending;
    return { ...ending, round: { ...round, status, payout, view, state: null } };
  });
  const changes = unnest(endings, {
    id: ['bigint', ({ round }) => round.id],
    step: ['int', ({ round }) => round.step],
    payout: ['bigint', ({ round }) => round.payout],
    view: ['jsonb', ({ view }) => view],
  });
  const changed = await rowsOf(
    tx.db,
    sql<{ id: bigint }>`
      update casino_rounds r set status = ${status}, payout = given.payout, state = null, settled_at = ${now},
        view = coalesce(given.view, r.view)
      from ${changes} where r.id = given.id and r.step = given.step and r.status = 'open' returning r.id`,
  );
  const changedIds = new Set(changed.map(({ id }) => id));
  const closed = endings.filter(({ round }) => changedIds.delete(round.id));

  await wallets.post(closed.map(({ round }) => payoutEntry(wallets, round)));
  const wagers = closed.map((ending) => wagerFor(wallets, ending, now));
  await recordSettledWagers(tx, wagers);
  if (status === 'settled') {
    const plays = closed.map(({ round, revealMs }) => ({
      ...round,
      brandId: wallets.get(round.playerId).brandId,
      revealMs,
    }));
    await recordPlays(tx.db, plays, now);
  }
  return closed.map(({ round }) => round);
}

/** Gives back the stakes of those that are still open. */
export async function refundRounds(
  context: CasinoContext,
  locked: Locked,
  rounds: readonly Round[],
): Promise<void> {
  const endings = rounds.map((round) => ({ round, payout: round.stake }));
  await finishRounds(context, locked, endings, 'refunded');
}
