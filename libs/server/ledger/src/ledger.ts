import type { WalletState } from '@pavilion/contract';
import { type Transaction, unnest } from '@pavilion/database';
import {
  findReplies,
  type IdempotentRequest,
  type Reply,
  replyToRepeat,
  saveReplies,
  successReply,
  unwrapReply,
} from '@pavilion/http';
import { type Amount, ZERO } from '@pavilion/money';
import type { Platform } from '@pavilion/ports';
import { sql } from 'kysely';
import { type Hold, HOLD_KEY, type HoldKey, LockedWallets, type WalletWithHolds } from './locked-wallets';
import { patiently } from './lock-waits';
import { tablesOf } from './tables';
import { selectWallets, toWalletState, type Wallet, type WalletOwner, walletsOf } from './wallet';

export interface WalletScope {
  readonly playerIds: readonly number[];
  /** The references whose holds the work may set. */
  readonly holdReferences?: readonly string[];
  /** Single holds that it may set, where each reference concerns only some of the players. */
  readonly holds?: readonly HoldKey[];
  /** Leaves out the wallets that another transaction has locked, and does not wait for them. */
  readonly skipsLocked?: boolean;
}

interface PlayerRequest {
  readonly playerId: number;
  readonly idempotency: IdempotentRequest | null;
  readonly holdReferences?: readonly string[];
  /** Locks what must be locked before the wallet, such as a market or a shared round. */
  readonly lockFirst?: (tx: Transaction) => Promise<unknown>;
}

export interface Ledger {
  openWallet(tx: Transaction, owner: WalletOwner): Promise<void>;
  walletState(playerId: number): Promise<WalletState>;
  /**
   * Locks the wallets all at once in id order, runs the work, and writes what it changed.
   * To stay free of deadlocks, call it once in a transaction, after any market is locked.
   */
  withWallets<Result>(
    tx: Transaction,
    scope: WalletScope,
    work: (wallets: LockedWallets) => Promise<Result>,
  ): Promise<Result>;
  /** The same for a caller that saves the wallets itself, or changes none. */
  lockWallets(tx: Transaction, scope: WalletScope): Promise<LockedWallets>;
  /** As `lockWallets`. The reads begin once the lock is sent, so they run under it and still share its round trip. */
  lockAndRead<Read>(
    tx: Transaction,
    scope: WalletScope,
    read: () => Promise<Read>,
  ): Promise<[LockedWallets, Read]>;
  /**
   * One player's request, in a transaction of its own with their wallet locked. A repeat of its idempotency
   * key gets the first reply, which is stored as JSON. A refusal that the work throws undoes all of it.
   * The work starts again if it meets a lock that is held for long, so it must change nothing outside the database.
   */
  once<Data>(
    request: PlayerRequest,
    work: (tx: Transaction, wallets: LockedWallets) => Promise<Data>,
  ): Promise<Data>;
}

/** Sends the lock before it returns. It is not async, so that no wait can come to stand ahead of that. */
function lock(
  tx: Transaction,
  { playerIds, holdReferences = [], holds: named = [], skipsLocked }: WalletScope,
): Promise<Map<number, WalletWithHolds>> {
  if (playerIds.length === 0) return Promise.resolve(new Map());
  const wanted = named.concat(
    holdReferences.flatMap((reference) => playerIds.map((playerId) => ({ playerId, reference }))),
  );
  const locking = selectWallets(tx.db, playerIds).orderBy('player_id').forUpdate();
  const locked = tx.sendNow(sql<Wallet>`${skipsLocked ? locking.skipLocked() : locking}`);
  // A statement of its own: the one that waited for the locks still sees the moment before they were won.
  const held =
    wanted.length === 0
      ? []
      : tx.sendNow(sql<Hold>`
          select player_id as "playerId", reference, amount from ${unnest(wanted, HOLD_KEY)}, lateral (
            select amount from holds where player_id = given.player_id and reference = given.reference limit 1) as held`);
  return Promise.all([locked, held]).then(([rows, holds]) => {
    const wallets = new Map(
      rows.map((row) => [row.playerId, Object.assign(row, { holds: new Map<string, Amount>() })]),
    );
    for (const { playerId, reference } of wanted) wallets.get(playerId)?.holds.set(reference, ZERO);
    for (const { playerId, reference, amount } of holds) wallets.get(playerId)?.holds.set(reference, amount);
    return wallets;
  });
}

export function createLedger(platform: Pick<Platform, 'database' | 'clock' | 'push'>): Ledger {
  const ledger: Ledger = {
    async openWallet(tx, { playerId, brandId, currency, moneyMode }) {
      await tablesOf(tx.db)
        .insertInto('wallets')
        .values({ player_id: playerId, brand_id: brandId, currency, money_mode: moneyMode })
        .execute();
    },
    async walletState(playerId) {
      const [wallet] = await walletsOf(platform.database.db, [playerId]);
      if (!wallet) throw new Error(`Player ${playerId} has no wallet`);
      return toWalletState(wallet);
    },
    lockWallets: (tx, scope) => lock(tx, scope).then((wallets) => new LockedWallets(platform, tx, wallets)),
    lockAndRead(tx, scope, read) {
      // The lock is on its way once this returns, and only then do the reads begin.
      const locking = ledger.lockWallets(tx, scope);
      return Promise.all([locking, read()]);
    },
    async withWallets(tx, scope, work) {
      const wallets = await ledger.lockWallets(tx, scope);
      const result = await work(wallets);
      await wallets.save();
      return result;
    },
    async once<Data>(
      { playerId, idempotency, holdReferences, lockFirst }: PlayerRequest,
      work: (tx: Transaction, wallets: LockedWallets) => Promise<Data>,
    ) {
      const reply = await patiently(platform.database, async (tx) => {
        await lockFirst?.(tx);
        return ledger.withWallets(tx, { playerIds: [playerId], holdReferences }, async (wallets) => {
          const [first] = await findReplies(tx.db, idempotency ? [idempotency] : []);
          if (first && idempotency) return replyToRepeat(first, idempotency) as Reply<Data>;
          const fresh = successReply(await work(tx, wallets));
          if (idempotency)
            await saveReplies(tx.db, [{ ...idempotency, reply: fresh }], platform.clock.date());
          return fresh;
        });
      });
      return unwrapReply(reply);
    },
  };
  return ledger;
}
