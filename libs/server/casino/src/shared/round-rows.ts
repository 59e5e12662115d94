import type { SharedRound } from '@pavilion/contract/casino';
import type { Db } from '@pavilion/database';
import type { ChainLink } from '@pavilion/fairness';
import type { Vault } from '@pavilion/vault';
import type { NotNull, UpdateObject } from 'kysely';
import type { SharedGame } from '../games/own-games';
import { roundLabel } from '../secrets/labels';
import { type Tables, tablesOf } from '../tables';
import type { Place } from './chains';

/** With its secrets. Only `toSharedRound` may turn one into something that is sent. */
export interface StoredRound extends Place, ChainLink {
  readonly gameId: string;
  readonly number: number;
  readonly phase: SharedRound['phase'];
  readonly chainEnd: string;
  readonly openedAt: Date;
  readonly closesAt: Date;
  readonly endsAt: Date | null;
  readonly result: unknown;
  readonly epoch: number;
  readonly isInterrupted: boolean;
}

type Key = Pick<StoredRound, 'gameId' | 'number'>;

export const sharedKeyOf = ({ gameId, number }: Key): string => `${gameId}:${number}`;

export async function updateRound(
  db: Db,
  { gameId, number }: Key,
  change: UpdateObject<Tables, 'shared_rounds'>,
): Promise<void> {
  await tablesOf(db)
    .updateTable('shared_rounds')
    .set(change)
    .where((eb) => eb.and({ game_id: gameId, number }))
    .execute();
}

/** Where a game's rounds are read from. */
interface RoundSource {
  readonly db: Db;
  readonly vault: Vault;
  readonly game: SharedGame;
}

type Row = StoredRound & { readonly sealedHash: string | null };

/** Until a round is over, its row holds nothing in the clear that tells its result. */
function unsealed({ vault, game }: RoundSource, { sealedHash, ...row }: Row): StoredRound {
  if (sealedHash === null) return row;
  const round = { ...row, hash: vault.unsealText(sealedHash, roundLabel(row.gameId, row.number)) };
  if (round.phase === 'betting') return round;
  const result = game.decide(round);
  return { ...round, result, endsAt: new Date(round.closesAt.getTime() + game.runningMs(result)) };
}

interface Wanted {
  readonly number?: number;
  readonly count?: number;
  /** Keeps the round in its phase until the transaction ends, without making players wait for each other. */
  readonly isHeld?: boolean;
}

/** Newest first. */
export async function readRounds(
  source: RoundSource,
  { number, count = 1, isHeld = false }: Wanted = {},
): Promise<StoredRound[]> {
  const rows = await tablesOf(source.db)
    .selectFrom('shared_rounds as r')
    .innerJoin('shared_chains as c', 'c.id', 'chain_id')
    .select(['r.game_id as gameId', 'number', 'phase', 'result', 'epoch', 'is_interrupted as isInterrupted'])
    .select(['chain_id as chainId', 'position', 'end_hash as chainEnd'])
    .select(['hash', 'sealed_hash as sealedHash', 'salt'])
    .select(['opened_at as openedAt', 'closes_at as closesAt', 'ends_at as endsAt'])
    .where((eb) => eb.and({ 'r.game_id': source.game.id, number }))
    .orderBy('number', 'desc')
    .limit(count)
    .$if(isHeld, (query) => query.forShare('r'))
    .$narrowType<{ hash: NotNull; salt: NotNull }>()
    .execute();
  return rows.map((row) => unsealed(source, row));
}

/** A round that was under way when the key was lost is over, with no hash and no result. */
export const isLost = ({ phase, result }: StoredRound): boolean => phase === 'over' && result === null;

export function toSharedRound(round: StoredRound, isSecretWhileRunning: boolean): SharedRound {
  const isKnown = round.phase === 'over' || (round.phase === 'running' && !isSecretWhileRunning);
  return {
    number: round.number,
    phase: round.phase,
    openedAt: round.openedAt.getTime(),
    closesAt: round.closesAt.getTime(),
    endsAt: isKnown ? (round.endsAt?.getTime() ?? null) : null,
    result: isKnown ? round.result : null,
  };
}
