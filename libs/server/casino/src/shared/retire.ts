import type { Transaction } from '@pavilion/database';
import type { NotNull } from 'kysely';
import type { CasinoContext } from '../context';
import type { SharedGame } from '../games/own-games';
import { roundLabel } from '../secrets/labels';
import { tablesOf } from '../tables';
import { sharedKeyOf, updateRound } from './round-rows';
import { proveBets } from './settle';

/** Ends the game's round, whose open bets have been refunded, and gives up its chains. Their ends stay listed. */
export async function retireChains(
  { platform: { vault, clock } }: CasinoContext,
  { db }: Transaction,
  game: SharedGame,
): Promise<void> {
  const now = clock.date();
  const unfinished = await tablesOf(db)
    .selectFrom('shared_rounds as r')
    .innerJoin('shared_chains as c', 'c.id', 'chain_id')
    .select(['r.game_id as gameId', 'number', 'sealed_hash as sealedHash', 'salt', 'closes_at as closesAt'])
    .where('r.game_id', '=', game.id)
    .where('phase', '<>', 'over')
    .$narrowType<{ sealedHash: NotNull; salt: NotNull }>()
    .execute();
  for (const { sealedHash, salt, closesAt, ...key } of unfinished) {
    const hash = vault.isLost(sealedHash)
      ? null
      : vault.unsealText(sealedHash, roundLabel(game.id, key.number));
    await updateRound(db, key, {
      phase: 'over',
      hash,
      sealed_hash: null,
      result: hash && JSON.stringify(game.decide({ hash, salt })),
      closes_at: closesAt < now ? closesAt : now,
      ends_at: now,
      has_bets: true,
    });
    // Some of its bets may have been cashed out already.
    if (game.inPlay)
      await proveBets(db, sharedKeyOf(key), hash ? { kind: 'chain', hash, salt } : { kind: 'lost' });
  }
  await tablesOf(db)
    .deleteFrom('shared_chains')
    .where('game_id', '=', game.id)
    .where('salt', 'is', null)
    .execute();
  await tablesOf(db)
    .updateTable('shared_chains')
    .set({ sealed_secret: null })
    .where('game_id', '=', game.id)
    .execute();
}
