import { type Transaction, unnest } from '@pavilion/database';
import type { Platform } from '@pavilion/ports';
import { sql } from 'kysely';
import type { CasinoContext } from '../context';
import { selectRounds } from '../rounds/round-row';
import { livePairs, unsealSeeds } from '../rounds/seed-rows';

const REFUNDS_AT_ONCE = 500;

/** Every open round is drawn from a live pair of seeds or a live chain. */
export async function refundOpenRounds({ ledger, rounds }: CasinoContext, tx: Transaction): Promise<void> {
  for (;;) {
    const open = await selectRounds(tx.db, sql`status = 'open'`, REFUNDS_AT_ONCE);
    if (open.length === 0) return;
    await ledger.withWallets(tx, { playerIds: open.map(({ playerId }) => playerId) }, (wallets) =>
      rounds.refund(tx, wallets, open),
    );
  }
}

/** Reveals each live server seed, so that its rounds can be verified, and drops the one that was to follow it. */
export async function retireSeeds({ vault, clock }: Platform, { db }: Transaction): Promise<void> {
  for await (const pairs of livePairs(db)) {
    const given = unnest(pairs, {
      id: ['bigint', ({ id }) => id],
      seed: [
        'text',
        (pair) =>
          pair.sealedSeeds && !vault.isLost(pair.sealedSeeds) ? unsealSeeds(vault, pair).serverSeed : null,
      ],
    });
    await sql`
      update casino_seeds s set server_seed = given.seed, sealed_seeds = null, revealed_at = ${clock.date()}
      from ${given} where s.id = given.id`.execute(db);
  }
}
