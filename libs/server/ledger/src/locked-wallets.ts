import {
  assignmentsOf,
  type Columns,
  fieldsOf,
  insertAll,
  sendAsOne,
  type Transaction,
  unnest,
  type Write,
} from '@pavilion/database';
import { add, type Amount, subtract } from '@pavilion/money';
import type { Platform } from '@pavilion/ports';
import { poolOf } from '@pavilion/push';
import { sql } from 'kysely';
import type { Account, Entry, Posting } from './entries';
import { toWalletState, type Wallet } from './wallet';
import { writeEntries } from './write-entries';

export interface HoldKey {
  readonly playerId: number;
  readonly reference: string;
}

export type Hold = HoldKey & { readonly amount: Amount };

export const HOLD_KEY: Columns<HoldKey> = {
  player_id: ['int', (h) => h.playerId],
  reference: ['text', (h) => h.reference],
};

/** `holds` has those that were loaded, at zero if there is none. */
export type WalletWithHolds = Wallet & { holds: Map<string, Amount> };

const releaseHolds = (holds: readonly Hold[]): Write => sql`
  delete from holds where player_id = any(${holds.map(({ playerId }) => playerId)}::int[])
    and (player_id, reference) in (select * from ${unnest(holds, HOLD_KEY)})`;

const keepHolds = (holds: readonly Hold[]): Write => sql`
  ${insertAll('holds', holds, { ...HOLD_KEY, amount: ['bigint', (h) => h.amount] })}
  on conflict (player_id, reference) do update set amount = excluded.amount`;

const BALANCES: Columns<Wallet> = fieldsOf({
  bigint: ['cash', 'coins', 'sports', 'wicket', 'exposure'],
  int: ['version'],
});

const saveBalances = (wallets: readonly Wallet[]): Write => sql`
  update wallets set ${assignmentsOf(BALANCES)}
  from ${unnest(wallets, { id: ['int', (w) => w.playerId], ...BALANCES })} where player_id = given.id`;

/** Wallets that one transaction has locked: the only way to change a balance or a hold. */
export class LockedWallets {
  private readonly changed = new Set<Wallet>();
  private readonly changedHolds = new Map<string, Hold>();

  constructor(
    private readonly platform: Pick<Platform, 'clock' | 'push'>,
    private readonly tx: Transaction,
    private readonly wallets: ReadonlyMap<number, WalletWithHolds>,
  ) {}

  has(playerId: number): boolean {
    return this.wallets.has(playerId);
  }

  get(playerId: number): Readonly<Wallet> {
    return this.locked(playerId);
  }

  /** Makes the hold under one reference this amount, whatever it was. The caller decides whether the player can afford it. */
  setHold(playerId: number, reference: string, amount: Amount): void {
    const wallet = this.locked(playerId);
    const held = wallet.holds.get(reference);
    if (held === undefined) throw new Error(`The holds of "${reference}" were not loaded`);
    const change = subtract(amount, held);
    if (change === 0n) return;
    wallet.exposure = add(wallet.exposure, change);
    wallet.holds.set(reference, amount);
    this.changed.add(wallet);
    this.changedHolds.set(`${playerId} ${reference}`, { playerId, reference, amount });
  }

  /** An entry in the currency and money mode of this player's wallet. */
  entryFor(playerId: number, key: string, kind: string, postings: readonly Posting[], comment = ''): Entry {
    const { currency, moneyMode } = this.locked(playerId);
    return { currency, moneyMode, key, kind, postings, comment };
  }

  async post(entries: readonly Entry[]): Promise<void> {
    await writeEntries(this.tx.db, entries, this.platform.clock.date(), (...move) =>
      this.moveBalance(...move),
    );
  }

  /** Writes the balances and holds, in one statement with the caller's own writes, and pushes them after the commit. */
  async save(alongside: readonly Write[] = []): Promise<void> {
    const wallets = [...this.changed];
    for (const wallet of wallets) wallet.version += 1;
    const holds = [...this.changedHolds.values()];
    const released = holds.filter(({ amount }) => amount === 0n);
    const kept = holds.filter(({ amount }) => amount !== 0n);
    await sendAsOne(this.tx, [
      ...alongside,
      released.length > 0 && releaseHolds(released),
      kept.length > 0 && keepHolds(kept),
      wallets.length > 0 && saveBalances(wallets),
    ]);

    this.tx.afterCommit(() => {
      for (const wallet of wallets) {
        this.platform.push.toPlayer(wallet.playerId, 'update_balance', {
          status: 'success',
          ...toWalletState(wallet),
        });
      }
    });
  }

  private moveBalance(entry: Entry, account: Account, change: Amount): Amount | null {
    if ('house' in account) return null;
    const wallet = this.locked(account.playerId);
    if (poolOf(wallet) !== poolOf(entry)) {
      throw new Error(
        `The entry "${entry.key}" is in ${poolOf(entry)}, and wallet ${wallet.playerId} in ${poolOf(wallet)}`,
      );
    }
    this.changed.add(wallet);
    return (wallet[account.part] = add(wallet[account.part], change));
  }

  private locked(playerId: number): WalletWithHolds {
    const wallet = this.wallets.get(playerId);
    if (!wallet) throw new Error(`The wallet of player ${playerId} is not locked`);
    return wallet;
  }
}
