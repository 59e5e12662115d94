import type { BrandDefinition } from '@pavilion/contract';
import type { RoundProof } from '@pavilion/contract/casino';
import type { Db, Transaction } from '@pavilion/database';
import type { LockedWallets } from '@pavilion/ledger';
import type { Amount } from '@pavilion/money';
import { sql } from 'kysely';
import type { CasinoCore } from '../context';
import type { Outcome, OwnGame } from '../game';
import { closeRounds } from './close-rounds';
import { advanceRound, openRound } from './open-round';
import { type Round, selectRounds } from './round-row';

export interface Opening {
  readonly brand: BrandDefinition;
  readonly playerId: number;
  readonly gameId: string;
  readonly stake: Amount;
  /** The most that it can pay. Over the game's limit, it is refused. */
  readonly topPayout?: Amount;
  readonly view: unknown;
  readonly state?: unknown;
  /** Further bets under the same key are not held to the least time between rounds. */
  readonly sharedKey?: string;
  readonly draw?: { readonly seedId: bigint; readonly nonce: number; readonly proof: RoundProof };
}

export interface Advance {
  readonly view: unknown;
  readonly state?: unknown;
  /** Passes the guard, but not the game's stake limits: a double may go over them. */
  readonly addedStake?: Amount;
}

export interface Ending extends Outcome {
  readonly round: Round;
  /** Left out, the view stays as it is. */
  readonly view?: unknown;
  readonly proof?: RoundProof;
}

/** The only way in which a game moves money. Each call needs its players' wallets locked. */
export interface Rounds {
  /** Checks the game, its limits, the pace, the guard and the funds, and takes the stake. */
  open(tx: Transaction, wallets: LockedWallets, opening: Opening): Promise<Round>;
  advance(tx: Transaction, wallets: LockedWallets, round: Round, advance: Advance): Promise<Round>;
  /** Pays and records those that are still open, and returns them. */
  finish(tx: Transaction, wallets: LockedWallets, endings: readonly Ending[]): Promise<Round[]>;
  /** Gives back the stakes of those that are still open, and returns them. */
  refund(tx: Transaction, wallets: LockedWallets, rounds: readonly Round[]): Promise<Round[]>;
  /** Shows the hash of a shared round on all its bets, such as those cashed out before it ended. */
  prove(tx: Transaction, sharedKey: string, proof: RoundProof): Promise<void>;
  /** The bets on one shared round, newest first. */
  inShared(db: Db, sharedKey: string, only?: { playerId?: number; isOpen?: true }): Promise<Round[]>;
}

export interface RoundsContext extends CasinoCore {
  /** Throws GAME_NOT_FOUND. */
  readonly gameOf: (gameId: string) => OwnGame;
}

export function createRounds(context: RoundsContext): Rounds {
  return {
    open: (tx, wallets, opening) => openRound(context, tx, wallets, opening),
    advance: (tx, wallets, round, advance) => advanceRound(context, tx, wallets, round, advance),
    finish: (tx, wallets, endings) => closeRounds(context, tx, wallets, endings, 'settled'),
    refund: (tx, wallets, rounds) =>
      closeRounds(
        context,
        tx,
        wallets,
        rounds.map((round) => ({ round, payout: round.stake })),
        'refunded',
      ),
    async prove({ db }, sharedKey, proof) {
      await sql`
        update casino_rounds set proof = ${JSON.stringify(proof)}::jsonb
        where shared_key = ${sharedKey} and proof is null`.execute(db);
    },
    inShared: (db, sharedKey, { playerId, isOpen } = {}) =>
      selectRounds(
        db,
        sql`shared_key = ${sharedKey}
          ${playerId === undefined ? sql`` : sql`and r.player_id = ${playerId}`}
          ${isOpen ? sql`and status = 'open'` : sql``}`,
      ),
  };
}
