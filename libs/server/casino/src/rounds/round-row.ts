import type { CasinoRound, RoundProof } from '@pavilion/contract/casino';
import { type Db, rowsOf } from '@pavilion/database';
import { type Amount, amountToNumber } from '@pavilion/money';
import { type RawBuilder, sql } from 'kysely';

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

/** Newest first. `where` names the round as `r`. A server seed is in the proof only once it has been rotated out. */
export const selectRounds = (
  db: Db,
  where: RawBuilder<unknown>,
  limit: number | null = null,
): Promise<Round[]> =>
  rowsOf(
    db,
    sql<Round>`
      select r.id, r.player_id as "playerId", game_id as "gameId", status, step, stake, payout, view, state,
        shared_key as "sharedKey", opened_at as "openedAt",
        case when s.id is null then r.proof
        when revealed_at is not null and server_seed is null then jsonb_build_object('kind', 'lost')
        else jsonb_build_object(
          'kind', 'seeds', 'serverSeedHash', server_seed_hash, 'clientSeed', client_seed, 'nonce', nonce,
          'serverSeed', case when revealed_at is not null then server_seed end) end as proof
      from casino_rounds r left join casino_seeds s on s.id = seed_id
      where ${where} order by r.id desc limit ${limit}`,
  );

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

export const roundReference = ({ id }: Pick<Round, 'id'>): string => `casino:${id}`;
