import { type Transaction, unnest } from '@pavilion/database';
import type { Platform } from '@pavilion/ports';
import { sql } from 'kysely';
import type { CasinoContext } from '../context';
import { refundRounds } from '../rounds/close-rounds';
import { findRounds } from '../rounds/round-row';
import { livePairs, type PairRow, unsealSeeds } from '../rounds/seed-rows';

const REFUNDS_AT_ONCE = 500;

/** Every open round is drawn from a live pair of seeds or a live chain. */
export async function refundOpenRounds(context: CasinoContext, tx: Transaction): Promise<void> {
  for (;;) {
    const open = await findRounds(tx.db, { state: 'open' }, REFUNDS_AT_ONCE);
    if (open.length === 0) return;
    await context.ledger.withWallets(tx, { playerIds: open.map(({ playerId }) => playerId) }, (wallets) =>
      refundRounds(context, { tx, wallets }, open),
    );
  }
}

/** Reveals each live server seed, so that its rounds can be verified, and drops the one that was to follow it. */
export async function retireSeeds({ vault, clock }: Platform, { db }: Transaction): Promise<void> {
  const seedOf = (pair: PairRow): string | null =>
    pair.sealed_seeds && !vault.isLost(pair.sealed_seeds) ? unsealSeeds(vault, pair).serverSeed : null;
  for await (const pairs of livePairs(db)) {
    const given = unnest(pairs, { id: ['bigint', ({ id }) => id], seed: ['text', seedOf] });
    await sql`
      update casino_seeds s set server_seed = given.seed, sealed_seeds = null, revealed_at = ${clock.date()}
      from ${given} where s.id = given.id`.execute(db);
  }
}
