import { type Db, rowsOf, type Transaction } from '@pavilion/database';
import { type LockedWallets, recordSettledWagers, reverseSettledWagers } from '@pavilion/ledger';
import { type Amount, subtract, ZERO } from '@pavilion/money';
import { type RawBuilder, sql } from 'kysely';
import type { Game } from '../catalogue/games';
import type { ProvidersContext } from '../context';

const DAY_MS = 86_400_000;
const SWEEP_SIZE = 500;

export interface Round extends Pick<Game, 'gameId' | 'name' | 'category'> {
  readonly id: bigint;
  readonly playerId: number;
  readonly stake: Amount;
  readonly payout: Amount;
  readonly revision: number;
  readonly openedAt: Date;
  readonly isClosed: boolean;
}

const COLUMNS = sql`
  id, player_id as "playerId", game_id as "gameId", name, category, stake, payout, revision,
  opened_at as "openedAt", closes_at is null as "isClosed"`;

/** Some games never report a lost round. A later win still pays, and revises the round. */
const closingTime = ({ category }: Pick<Game, 'category'>, now: Date): Date =>
  new Date(now.getTime() + (category === 'sportsbook' ? 90 : 1) * DAY_MS);

export const selectRounds = (db: Db, where: RawBuilder<unknown>): Promise<Round[]> =>
  rowsOf(db, sql<Round>`select ${COLUMNS} from provider_rounds where ${where}`);

export async function findRound(
  db: Db,
  playerId: number,
  gameId: string,
  key: string,
): Promise<Round | undefined> {
  return (await selectRounds(db, sql`player_id = ${playerId} and game_id = ${gameId} and round = ${key}`))[0];
}

export async function openRound(
  db: Db,
  playerId: number,
  game: Pick<Game, 'gameId' | 'name' | 'category'>,
  key: string,
  now: Date,
): Promise<Round> {
  const [round] = await rowsOf(
    db,
    sql<Round>`
      insert into provider_rounds (player_id, game_id, round, name, category, opened_at, closes_at)
      values (${playerId}, ${game.gameId}, ${key}, ${game.name}, ${game.category}, ${now}, ${closingTime(game, now)})
      returning ${COLUMNS}`,
  );
  if (!round) throw new Error('The round was not stored');
  return round;
}

export type RoundChange = Partial<Pick<Round, 'stake' | 'payout' | 'isClosed'>>;

const hasWager = ({ isClosed, stake, payout }: Round): boolean => isClosed && (stake > 0n || payout > 0n);

/** A closed round has one standing wager: a change takes it back, and records the next revision. */
export async function changeRound(
  { platform, lobby }: ProvidersContext,
  tx: Transaction,
  wallets: LockedWallets,
  before: Round,
  change: RoundChange,
): Promise<void> {
  const now = platform.clock.date();
  const revision = before.revision + Number(hasWager(before));
  const round = { ...before, ...change, revision };
  const { id, gameId, stake, payout, isClosed } = round;
  if (isClosed && before.isClosed && stake === before.stake && payout === before.payout) return;

  const { playerId, brandId, currency, moneyMode } = wallets.get(round.playerId);
  const reference = `provider:${id}`;
  if (hasWager(before))
    await reverseSettledWagers(tx, { reference, revision: before.revision, playerIds: [playerId] }, now);
  await sql`
    update provider_rounds set stake = ${stake}, payout = ${payout}, revision = ${revision},
      closes_at = ${isClosed ? null : closingTime(round, now)}
    where id = ${id}`.execute(tx.db);
  if (!hasWager(round)) return;

  await recordSettledWagers(tx, [
    {
      playerId,
      brandId,
      currency,
      moneyMode,
      product: 'provider',
      game: gameId,
      reference,
      revision,
      staked: stake,
      risked: stake,
      // The protocol does not say what was bet on, and anywhere but on a slot two bets can cancel out.
      qualifying: round.category === 'slot' ? stake : ZERO,
      oddsHundredths: null,
      result: subtract(payout, stake),
      commission: ZERO,
      isVoid: false,
      placedAt: round.openedAt,
      settledAt: now,
    },
  ]);
  if (revision === 0 && stake > 0n && round.category !== 'sportsbook')
    await lobby().reportPlays(tx, [{ playerId, brandId, gameId, stake, payout }]);
}

/** Moves no money. Any number of nodes may run it at once, since each round is read again under its wallet's lock. */
export async function closeSilentRounds(context: ProvidersContext): Promise<void> {
  const { platform, ledger } = context;
  const isDue = sql`closes_at <= ${platform.clock.date()}`;
  const due = await selectRounds(platform.database.db, sql`${isDue} order by closes_at limit ${SWEEP_SIZE}`);
  for (const { id, playerId } of due) {
    await ledger.once({ playerId, idempotency: null }, async (tx, wallets) => {
      const [round] = await selectRounds(tx.db, sql`id = ${id} and ${isDue}`);
      if (round) await changeRound(context, tx, wallets, round, { isClosed: true });
      return null;
    });
  }
}
