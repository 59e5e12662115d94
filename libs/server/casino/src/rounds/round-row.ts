import type { CasinoRound, RoundProof } from '@pavilion/contract/casino';
import { type Db, mapPage, type Page, pageOf, type PageRequest } from '@pavilion/database';
import { type Amount, amountToNumber } from '@pavilion/money';
import { AppError } from '@pavilion/runtime';
import { type Nullable, type Selectable, sql } from 'kysely';
import type { Outcome } from '../games/rules';
import { type Tables, tablesOf } from '../tables';

/** One player's part in one round. */
export interface Round {
  readonly id: bigint;
  readonly playerId: number;
  readonly gameId: string;
  readonly status: CasinoRound['status'];
  readonly step: number;
  readonly stake: Amount;
  readonly payout: Amount;
  readonly view: unknown;
  readonly state: unknown;
  /** Names the shared round that it belongs to. */
  readonly sharedKey: string | null;
  readonly proof: RoundProof | null;
  readonly openedAt: Date;
}

export interface Ending extends Outcome {
  readonly round: Round;
  /** Left out, the view stays as it is. */
  readonly view?: unknown;
}

const PAIR_COLUMNS = ['server_seed', 'server_seed_hash', 'client_seed', 'revealed_at'] as const;

type Row = Selectable<Tables['casino_rounds']> &
  Partial<Nullable<Pick<Tables['casino_seeds'], (typeof PAIR_COLUMNS)[number]>>>;

/** A server seed is in the proof only once it has been rotated out. */
function proofOf(row: Row): RoundProof | null {
  const { server_seed_hash: serverSeedHash, client_seed: clientSeed, nonce } = row;
  if (!serverSeedHash || !clientSeed || nonce === null) return row.proof;
  const serverSeed = row.revealed_at ? (row.server_seed ?? null) : null;
  if (row.revealed_at && !serverSeed) return { kind: 'lost' };
  return { kind: 'seeds', serverSeedHash, serverSeed, clientSeed, nonce };
}

export const toRound = (row: Row): Round => ({
  id: row.id,
  playerId: row.player_id,
  gameId: row.game_id,
  status: row.status,
  step: row.step,
  stake: row.stake,
  payout: row.payout,
  view: row.view,
  state: row.state,
  sharedKey: row.shared_key,
  proof: proofOf(row),
  openedAt: row.opened_at,
});

/** Written into the statement, so that its plan can use the index of open rounds. */
export const OPEN = sql.lit('open' as const);

interface RoundFilter {
  readonly roundId?: number;
  readonly playerId?: number;
  readonly gameId?: string;
  readonly sharedKey?: string;
  readonly state?: 'open' | 'finished';
}

export async function pageOfRounds(
  db: Db,
  { roundId, playerId, gameId, sharedKey, state }: RoundFilter,
  page: PageRequest,
): Promise<Page<Round>> {
  let query = tablesOf(db)
    .selectFrom('casino_rounds as r')
    .leftJoin('casino_seeds as s', 's.id', 'seed_id')
    .selectAll('r')
    .select(PAIR_COLUMNS)
    .where((eb) => eb.and({ 'r.player_id': playerId, game_id: gameId, shared_key: sharedKey }));
  if (roundId !== undefined) query = query.where('r.id', '=', BigInt(roundId));
  if (state) query = query.where('status', state === 'open' ? '=' : '<>', OPEN);
  return mapPage(await pageOf(db, query, 'id', page), toRound);
}

/** Newest first. */
export const findRounds = async (
  db: Db,
  filter: RoundFilter,
  limit = Number.MAX_SAFE_INTEGER,
): Promise<Round[]> => (await pageOfRounds(db, filter, { limit })).items;

export async function ownRound(db: Db, playerId: number, roundId: number): Promise<Round> {
  const [round] = await findRounds(db, { playerId, roundId });
  if (!round) throw new AppError('ROUND_NOT_FOUND');
  return round;
}

export const toCasinoRound = (round: Round): CasinoRound => ({
  roundId: Number(round.id),
  gameId: round.gameId,
  status: round.status,
  step: round.step,
  stake: amountToNumber(round.stake),
  payout: amountToNumber(round.payout),
  view: round.view,
  proof: round.proof,
  openedAt: round.openedAt.toISOString(),
});
