import { walletsOf } from '@pavilion/ledger';
import type { CasinoContext } from '../context';
import { tablesOf } from '../tables';
import { refundRounds } from './close-rounds';
import { findRounds, OPEN } from './round-row';

/** A round that waits for its player can never end once the brand has switched its casino off. Shared rounds end by themselves. */
export async function refundStrandedRounds(context: CasinoContext): Promise<void> {
  const { platform, brands, ledger } = context;
  const { database } = platform;
  const waiting = await tablesOf(database.db)
    .selectFrom('casino_rounds')
    .select('player_id')
    .distinct()
    .where('status', '=', OPEN)
    .where('shared_key', 'is', null)
    .execute();
  const wallets = await walletsOf(
    database.db,
    waiting.map((round) => round.player_id),
  );
  for (const { playerId, brandId } of wallets) {
    if (brands.get(brandId)?.features.includes('casino') !== false) continue;
    await database.transaction((tx) =>
      ledger.withWallets(tx, { playerIds: [playerId] }, async (locked) => {
        const open = await findRounds(tx.db, { playerId, state: 'open' });
        await refundRounds(
          context,
          { tx, wallets: locked },
          open.filter(({ sharedKey }) => sharedKey === null),
        );
      }),
    );
  }
}
