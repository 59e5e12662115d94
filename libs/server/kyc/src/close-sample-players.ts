import type { Transaction } from '@pavilion/database';
import { balanceOf, cashOf, house } from '@pavilion/ledger';
import type { PlayerAccounts } from '@pavilion/ports';
import type { Context } from './context';
import { tablesOf } from './tables';

/** What matched bets still hold stays, so that the other side is paid. */
const takeBackFunds = ({ ledger }: Context, tx: Transaction, playerId: number): Promise<void> =>
  ledger.withWallets(tx, { playerIds: [playerId] }, async (wallets) => {
    const wallet = wallets.get(playerId);
    const { brandId, currency, moneyMode } = wallet;
    const amount = balanceOf(wallet);
    if (amount <= 0n) return;
    const postings = [{ source: cashOf(playerId), destination: house(`play-money:${brandId}`), amount }];
    const entry = { key: `sample-closed:${playerId}`, kind: 'adjustment', comment: 'Sample account closed' };
    await wallets.post([{ ...entry, currency, moneyMode, postings }]);
  });

/** Each stays on the list until the last step, so a start that is killed on the way is finished by the next. */
export async function closeSamplePlayers(
  context: Context,
  accounts: Pick<PlayerAccounts, 'closeAccount'>,
  cancelUnmatched: (playerId: number) => Promise<unknown>,
): Promise<void> {
  const { database } = context;
  const samples = await tablesOf(database.db).selectFrom('sample_players').select('player_id').execute();
  for (const { player_id: playerId } of samples) {
    await database.transaction((tx) => accounts.closeAccount(tx, playerId));
    await cancelUnmatched(playerId);
    await database.transaction(async (tx) => {
      const { numDeletedRows } = await tablesOf(tx.db)
        .deleteFrom('sample_players')
        .where('player_id', '=', playerId)
        .executeTakeFirst();
      if (numDeletedRows > 0n) await takeBackFunds(context, tx, playerId);
    });
  }
}
