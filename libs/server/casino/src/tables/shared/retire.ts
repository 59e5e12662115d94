import { rowsOf, type Transaction } from '@pavilion/database';
import { sql } from 'kysely';
import type { CasinoContext } from '../../context';
import { roundLabel } from '../../secrets/labels';
import { isRound, sharedKeyOf } from './round-rows';
import type { SharedGame } from './shared-game';

/** Ends the game's round, whose open bets have been refunded, and gives up its chains. Their ends stay listed. */
export async function retireChains(
  { platform: { vault, clock }, rounds }: CasinoContext,
  tx: Transaction,
  game: SharedGame,
): Promise<void> {
  const now = clock.date();
  const unfinished = await rowsOf(
    tx.db,
    sql<{ gameId: string; number: number; sealedHash: string; salt: string }>`
      select r.game_id as "gameId", number, sealed_hash as "sealedHash", salt
      from shared_rounds r join shared_chains c on c.id = chain_id where r.game_id = ${game.id} and phase <> 'over'`,
  );
  for (const { sealedHash, salt, ...key } of unfinished) {
    const hash = vault.isLost(sealedHash)
      ? null
      : vault.unsealText(sealedHash, roundLabel(game.id, key.number));
    const result = hash && JSON.stringify(game.decide({ hash, salt }));
    await sql`
      update shared_rounds r set phase = 'over', hash = ${hash}, sealed_hash = null, result = ${result}::jsonb,
        closes_at = least(closes_at, ${now}), ends_at = ${now}, has_bets = true
      where ${isRound(key)}`.execute(tx.db);
    // Some of its bets may have been cashed out already.
    if (game.inPlay)
      await rounds.prove(tx, sharedKeyOf(key), hash ? { kind: 'chain', hash, salt } : { kind: 'lost' });
  }
  await sql`delete from shared_chains where game_id = ${game.id} and salt is null`.execute(tx.db);
  await sql`update shared_chains set sealed_secret = null where game_id = ${game.id}`.execute(tx.db);
}
