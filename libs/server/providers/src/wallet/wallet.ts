import { balanceOf, type Wallet } from '@pavilion/ledger';
import { maxAmount, ZERO } from '@pavilion/money';
import { isUniqueViolation } from '@pavilion/runtime';
import type { ProvidersContext } from '../context';
import { findLaunch, isLive } from '../launches';
import { type GameProvider, playerIdOf, userOf } from '../provider';
import { type LaunchRow, tablesOf } from '../tables';
import { takeBet } from './bet';
import type { Caller, MoneyCall, Outcome, WalletAnswer } from './calls';
import { openPrize, opensPrize, payWin, rollBack } from './settle';
import { findCall, inputHashOf, isRolledBack, type Turn } from './transactions';

/** The players' wallets as one provider may use them, whatever its protocol. */
export interface ProviderWallet {
  /** Undefined for a user who never opened one of its games. */
  brandOf(user: string): Promise<string | undefined>;
  balance(caller: Caller): Promise<WalletAnswer>;
  move(call: MoneyCall): Promise<WalletAnswer>;
}

async function decide(turn: Turn, call: MoneyCall, launch: LaunchRow | undefined): Promise<Outcome> {
  const { provider, wallets, playerId } = turn;
  const first = await findCall(turn, call.uuid);
  if (first) return first.input_hash === inputHashOf(playerId, call) ? 'OK' : 'DUPLICATE_TRANSACTION';
  if (call.kind === 'rollback') return rollBack(turn, call);
  if (await isRolledBack(turn, call.uuid)) return 'DUPLICATE_TRANSACTION';
  if (call.currency !== provider.currencyFor(wallets.get(playerId).currency)) return 'WRONG_CURRENCY';
  if (call.kind === 'win') return payWin(turn, call);
  if (opensPrize(call)) return openPrize(turn, call);
  return launch ? takeBet(turn, call, launch) : 'INVALID_TOKEN';
}

export function createProviderWallet(context: ProvidersContext, provider: GameProvider): ProviderWallet {
  const { database } = context.platform;

  const shown = (wallet: Readonly<Wallet>): WalletAnswer['wallet'] => ({
    user: userOf(wallet.playerId),
    currency: provider.currencyFor(wallet.currency),
    balance: maxAmount(balanceOf(wallet), ZERO),
  });

  async function knownPlayer(user: string | undefined): Promise<number | undefined> {
    const known = await tablesOf(database.db)
      .selectFrom('provider_users')
      .select('player_id')
      .where((row) => row.and({ provider: provider.id, player_id: playerIdOf(user) ?? 0 }))
      .executeTakeFirst();
    return known?.player_id;
  }

  /** Every call of one player takes its turn on that player's wallet, on whichever node it lands. */
  const inTurn = <Result>(playerId: number, work: (turn: Turn) => Promise<Result>): Promise<Result> =>
    database.transaction((tx) =>
      context.ledger.withWallets(tx, { playerIds: [playerId] }, (wallets) =>
        work({ context, provider, tx, wallets, playerId }),
      ),
    );

  async function answer(
    { token, user }: Caller,
    needsToken: boolean,
    work: (turn: Turn, launch: LaunchRow | undefined) => Promise<Outcome>,
  ): Promise<WalletAnswer> {
    const launch = token ? await findLaunch(database.db, provider, token) : undefined;
    const playerId = launch?.player_id ?? (needsToken ? undefined : await knownPlayer(user));
    if (playerId === undefined || (user !== undefined && user !== userOf(playerId)))
      return { outcome: 'INVALID_TOKEN' };
    return inTurn(playerId, async (turn) => {
      const wallet = turn.wallets.get(playerId);
      if (wallet.moneyMode !== provider.moneyMode) return { outcome: 'WRONG_CURRENCY' };
      const outcome = await work(turn, launch);
      return { outcome, wallet: shown(turn.wallets.get(playerId)) };
    });
  }

  return {
    async brandOf(user) {
      const playerId = await knownPlayer(user);
      return playerId === undefined
        ? undefined
        : inTurn(playerId, async ({ wallets }) => wallets.get(playerId).brandId);
    },
    async balance(caller) {
      const found = await answer(caller, true, async ({ tx }, launch) =>
        launch && (await isLive(context, tx.db, launch)) ? 'OK' : 'TOKEN_EXPIRED',
      );
      return found.outcome === 'OK' ? found : { outcome: found.outcome };
    },
    move: (call) =>
      answer(call, call.kind === 'bet' && !opensPrize(call), (turn, launch) =>
        decide(turn, call, launch),
      ).catch((error: unknown) => {
        // Two players' calls hold different locks, and meet only at the index.
        if (isUniqueViolation(error)) return { outcome: 'DUPLICATE_TRANSACTION' };
        throw error;
      }),
  };
}
