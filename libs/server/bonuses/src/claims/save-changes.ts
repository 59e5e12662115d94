import { fieldsOf, type Transaction, unnest } from '@pavilion/database';
import { type Account, cashOf, type Entry, house, type LockedWallets } from '@pavilion/ledger';
import { add, type Amount, subtract } from '@pavilion/money';
import { sql } from 'kysely';
import type { BonusContext } from '../context';
import { recordCosts } from '../costs';
import { type Claim, lockedOf } from './claim';
import { noticesOfChange } from './notices';

export interface ClaimChange {
  readonly before: Claim;
  readonly after: Claim;
}

const BONUSES = house('bonuses');

/** Whatever happened to a claim, its money is the difference between its two states. */
function entriesOf(wallets: LockedWallets, { before, after }: ClaimChange): Entry[] {
  const { id, playerId, terms, version } = before;
  const keyOf = (kind: string): string => `bonus:${id}:${version}:${kind}`;
  const entry = (kind: string, source: Account, destination: Account, amount: Amount): Entry =>
    wallets.entryFor(playerId, keyOf(kind), kind, [{ source, destination, amount }], terms.name);
  const locked: Account = { playerId, part: terms.product === 'casino' ? 'coins' : 'sports' };
  const paid = subtract(after.released, before.released);
  const given = add(paid, subtract(lockedOf(after), lockedOf(before)));
  const payment = entry(paid > 0n ? 'bonus_release' : 'bonus_reversal', locked, cashOf(playerId), paid);
  // In the order that keeps the locked part from dipping below zero.
  return given > 0n
    ? [entry('bonus_grant', BONUSES, locked, given), payment]
    : [payment, entry('bonus_forfeit', BONUSES, locked, given)];
}

/** The one way in which a claim changes: its row, its money and its notices, together. */
export async function saveChanges(
  { platform, notifier }: BonusContext,
  tx: Transaction,
  wallets: LockedWallets,
  changes: readonly ClaimChange[],
): Promise<void> {
  if (changes.length === 0) return;
  // Those that end go first, since a player can have only one active claim at any moment.
  for (const isActive of [false, true]) {
    const claims = changes
      .map(({ after }) => after)
      .filter(({ status }) => (status === 'active') === isActive);
    if (claims.length === 0) continue;
    const given = unnest(
      claims,
      fieldsOf({ int: ['id'], text: ['status'], bigint: ['counted', 'released'], timestamptz: ['endedAt'] }),
    );
    await sql`
      update bonus_claims set status = given.status, counted = given.counted, released = given.released,
        ended_at = given.ended_at, version = version + 1
      from ${given} where bonus_claims.id = given.id`.execute(tx.db);
  }
  await wallets.post(changes.flatMap((change) => entriesOf(wallets, change)));
  const payments = changes.map(({ before, after }) => ({
    playerId: after.playerId,
    amount: subtract(after.released, before.released),
  }));
  await recordCosts(tx.db, payments, platform.clock.date());
  const notices = changes.flatMap(({ before, after }) => noticesOfChange(before, after));
  if (notices.length > 0) await notifier.notify(tx, notices);
}
