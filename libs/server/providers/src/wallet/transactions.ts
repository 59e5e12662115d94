import { rowsOf, type Transaction } from '@pavilion/database';
import { cashOf, house, type LockedWallets } from '@pavilion/ledger';
import type { Amount } from '@pavilion/money';
import { sha256 } from '@pavilion/vault';
import { sql } from 'kysely';
import type { ProvidersContext } from '../context';
import type { GameProvider } from '../provider';
import type { MoneyCall } from './calls';
import type { Round } from './rounds';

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

export interface StoredCall {
  readonly kind: MoneyCall['kind'];
  readonly inputHash: string;
  readonly playerId: number;
  readonly roundId: bigint | null;
  readonly change: Amount;
}

/** What makes a repeat identical. The token and the request's own id may differ between tries. */
export function inputHashOf(playerId: number, call: MoneyCall): string {
  const price = call.kind === 'rollback' ? [] : [String(call.amount), call.currency, call.isFree];
  return sha256(JSON.stringify([call.kind, playerId, call.round, call.gameCode, call.reference, ...price]));
}

export async function findCall({ tx, provider }: Turn, uuid: string): Promise<StoredCall | undefined> {
  const [call] = await rowsOf(
    tx.db,
    sql<StoredCall>`
      select kind, input_hash as "inputHash", player_id as "playerId", round_id as "roundId", change
      from provider_transactions where provider = ${provider.id} and uuid = ${uuid}`,
  );
  return call;
}

/** True also of a call that has not come yet, if its rollback overtook it. */
export async function isRolledBack({ tx, provider, playerId }: Turn, uuid: string): Promise<boolean> {
  const rollbacks = sql`
    select 1 from provider_transactions
    where kind = 'rollback' and player_id = ${playerId} and reference = ${uuid} and provider = ${provider.id} limit 1`;
  return (await rowsOf(tx.db, rollbacks)).length > 0;
}

/** Stores the call and posts what it does to the player's cash. */
export async function applyCall(
  turn: Turn,
  call: MoneyCall,
  round: Round | null,
  change: Amount,
): Promise<void> {
  const { context, provider, tx, wallets, playerId } = turn;
  const [stored] = await rowsOf(
    tx.db,
    sql<{ id: bigint }>`
      insert into provider_transactions (provider, uuid, kind, input_hash, player_id, round_id, reference, change, created_at)
      values (${provider.id}, ${call.uuid}, ${call.kind}, ${inputHashOf(playerId, call)}, ${playerId}, ${round?.id ?? null},
        ${call.reference ?? null}, ${change}, ${context.platform.clock.date()})
      returning id`,
  );
  if (!stored) throw new Error('The call was not stored');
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
