import type { Transaction } from '@pavilion/database';
import { cashOf, house, type LockedWallets } from '@pavilion/ledger';
import type { Amount } from '@pavilion/money';
import { sha256 } from '@pavilion/vault';
import { sql } from 'kysely';
import type { ProvidersContext } from '../context';
import type { GameProvider } from '../provider';
import { type Round, type StoredCall, tablesOf } from '../tables';
import type { MoneyCall } from './calls';

const PROVIDERS_ACCOUNT = house('providers');
const LEDGER_KINDS = { bet: 'provider_stake', win: 'provider_payout', rollback: 'provider_rollback' };

/** One call in hand, with its player's wallet locked. */
export interface Turn {
  readonly context: ProvidersContext;
  readonly provider: GameProvider;
  readonly tx: Transaction;
  readonly wallets: LockedWallets;
  readonly playerId: number;
}

/** What makes a repeat identical. The token and the request's own id may differ between tries. */
export function inputHashOf(playerId: number, call: MoneyCall): string {
  const price = call.kind === 'rollback' ? [] : [String(call.amount), call.currency, call.isFree];
  return sha256(JSON.stringify([call.kind, playerId, call.round, call.gameCode, call.reference, ...price]));
}

export const findCall = ({ tx, provider }: Turn, uuid: string): Promise<StoredCall | undefined> =>
  tablesOf(tx.db)
    .selectFrom('provider_transactions')
    .selectAll()
    .where((row) => row.and({ provider: provider.id, uuid }))
    .executeTakeFirst();

/** True also of a call that has not come yet, if its rollback overtook it. */
export async function isRolledBack({ tx, provider, playerId }: Turn, uuid: string): Promise<boolean> {
  const rollback = await tablesOf(tx.db)
    .selectFrom('provider_transactions')
    .select('id')
    // A literal, so that a prepared plan can use the index of rollbacks.
    .where('kind', '=', sql.lit('rollback'))
    .where((row) => row.and({ player_id: playerId, reference: uuid, provider: provider.id }))
    .limit(1)
    .executeTakeFirst();
  return rollback !== undefined;
}

/** Stores the call and posts what it does to the player's cash. */
export async function applyCall(
  turn: Turn,
  call: MoneyCall,
  round: Round | null,
  change: Amount,
): Promise<void> {
  const { context, provider, tx, wallets, playerId } = turn;
  const stored = await tablesOf(tx.db)
    .insertInto('provider_transactions')
    .values({
      provider: provider.id,
      uuid: call.uuid,
      kind: call.kind,
      input_hash: inputHashOf(playerId, call),
      player_id: playerId,
      round_id: round?.id,
      reference: call.reference,
      change,
      created_at: context.platform.clock.date(),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  if (!round || change === 0n) return;
  const { currency, moneyMode } = wallets.get(playerId);
  await wallets.post([
    {
      key: `provider-call:${stored.id}`,
      kind: LEDGER_KINDS[call.kind],
      comment: `${round.name} #${round.id}`,
      currency,
      moneyMode,
      postings: [{ source: PROVIDERS_ACCOUNT, destination: cashOf(playerId), amount: change }],
    },
  ]);
}
