import type { SharedRound } from '@pavilion/contract/casino';
import { type Db, rowsOf } from '@pavilion/database';
import type { ChainLink } from '@pavilion/fairness';
import type { Vault } from '@pavilion/vault';
import { type RawBuilder, sql } from 'kysely';
import { roundLabel } from '../../secrets/labels';
import type { Place } from './chains';
import type { SharedGame } from './shared-game';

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

export const isRound = ({ gameId, number }: Key): RawBuilder<unknown> =>
  sql`r.game_id = ${gameId} and r.number = ${number}`;

/** Where a game's rounds are read from. */
export interface RoundSource {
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

async function select(source: RoundSource, rest: RawBuilder<unknown>): Promise<StoredRound[]> {
  const rows = await rowsOf(
    source.db,
    sql<Row>`
      select r.game_id as "gameId", number, phase, chain_id as "chainId", position, hash, sealed_hash as "sealedHash",
        salt, end_hash as "chainEnd", opened_at as "openedAt", closes_at as "closesAt", ends_at as "endsAt", result,
        epoch, is_interrupted as "isInterrupted"
      from shared_rounds r join shared_chains c on c.id = chain_id where r.game_id = ${source.game.id} ${rest}`,
  );
  return rows.map((row) => unsealed(source, row));
}

/** Newest first. */
export const latestRounds = (source: RoundSource, count: number): Promise<StoredRound[]> =>
  select(source, sql`order by number desc limit ${count}`);

export const findRound = async (source: RoundSource, number: number): Promise<StoredRound | undefined> =>
  (await select(source, sql`and number = ${number}`))[0];

/** Keeps the round in its phase until the transaction ends, without making players wait for each other. */
export const holdRound = async (source: RoundSource, number: number): Promise<StoredRound | undefined> =>
  (await select(source, sql`and number = ${number} for share of r`))[0];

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
