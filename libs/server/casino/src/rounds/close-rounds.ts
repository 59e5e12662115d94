import { rowsOf, type Transaction, unnest } from '@pavilion/database';
import {
  cashOf,
  type Entry,
  type LockedWallets,
  recordSettledWagers,
  type SettledWager,
} from '@pavilion/ledger';
import { minAmount, subtract, wholeUnits, ZERO } from '@pavilion/money';
import { sql } from 'kysely';
import { recordPlays } from '../lobby/plays';
import { type Round, roundReference } from './round-row';
import type { Ending, RoundsContext } from './rounds';
import { CASINO_ACCOUNT } from './stakes';

function entryFor({ gameOf }: RoundsContext, wallets: LockedWallets, round: Round): Entry {
  const { currency, moneyMode } = wallets.get(round.playerId);
  return {
    key: `${roundReference(round)}:payout`,
    kind: round.status === 'refunded' ? 'casino_refund' : 'casino_payout',
    comment: `${gameOf(round.gameId).name} #${round.id}`,
    currency,
    moneyMode,
    postings: [{ source: CASINO_ACCOUNT, destination: cashOf(round.playerId), amount: round.payout }],
  };
}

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

export async function closeRounds(
  context: RoundsContext,
  tx: Transaction,
  wallets: LockedWallets,
  given: readonly Ending[],
  status: 'settled' | 'refunded',
): Promise<Round[]> {
  if (given.length === 0) return [];
  const now = context.platform.clock.date();
  const endings = given.map(({ round, ...ending }): Ending => {
    const payout = minAmount(ending.payout, wholeUnits(context.gameOf(round.gameId).limits.maxPayout));
    const { view = round.view, proof = round.proof } = ending;
    return { ...ending, round: { ...round, status, payout, view, proof, state: null } };
  });
  const changes = unnest(endings, {
    id: ['bigint', ({ round }) => round.id],
    step: ['int', ({ round }) => round.step],
    payout: ['bigint', ({ round }) => round.payout],
    view: ['jsonb', ({ view }) => view],
    proof: ['jsonb', ({ proof }) => proof],
  });
  const changed = await rowsOf(
    tx.db,
    sql<{ id: bigint }>`
      update casino_rounds r set status = ${status}, payout = given.payout, state = null, settled_at = ${now},
        view = coalesce(given.view, r.view), proof = coalesce(given.proof, r.proof)
      from ${changes} where r.id = given.id and r.step = given.step and r.status = 'open' returning r.id`,
  );
  const changedIds = new Set(changed.map(({ id }) => id));
  const closed = endings.filter(({ round }) => changedIds.delete(round.id));

  await wallets.post(closed.map(({ round }) => entryFor(context, wallets, round)));
  await recordSettledWagers(
    tx,
    closed.map((ending) => wagerFor(wallets, ending, now)),
  );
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
