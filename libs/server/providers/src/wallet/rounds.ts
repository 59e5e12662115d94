import { DAY_MS } from '@pavilion/contract';
import { anyOf, type Db } from '@pavilion/database';
import { recordSettledWagers, reverseSettledWagers } from '@pavilion/ledger';
import { type Amount, subtract, ZERO } from '@pavilion/money';
import { type SelectQueryBuilder, sql } from 'kysely';
import type { Game } from '../catalogue/games';
import type { ProvidersContext } from '../context';
import { type Round, type Tables, tablesOf } from '../tables';
import type { Turn } from './transactions';

const SWEEP_SIZE = 500;

type RoundGame = Pick<Game, 'gameId' | 'name' | 'category'>;
type RoundChange = { stake?: Amount; payout?: Amount; closes: boolean };

/** Some games never report a lost round. A later win still pays, and revises the round. */
const closingTime = ({ category }: Pick<Game, 'category'>, now: Date): Date =>
  new Date(now.getTime() + (category === 'sportsbook' ? 90 : 1) * DAY_MS);

export const roundsOf = (db: Db): SelectQueryBuilder<Tables, 'provider_rounds', Round> =>
  tablesOf(db).selectFrom('provider_rounds').selectAll();

/** The player's round of this game that the provider knows by `key`. */
export const findRound = ({ tx, playerId }: Turn, gameId: string, key: string): Promise<Round | undefined> =>
  roundsOf(tx.db)
    .where((row) => row.and({ player_id: playerId, game_id: gameId, round: key }))
    .executeTakeFirst();

export function openRound({ tx, playerId }: Turn, game: RoundGame, key: string, now: Date): Promise<Round> {
  const { gameId, name, category } = game;
  const times = { opened_at: now, closes_at: closingTime(game, now) };
  return tablesOf(tx.db)
    .insertInto('provider_rounds')
    .values({ player_id: playerId, game_id: gameId, round: key, name, category, ...times })
    .returningAll()
    .executeTakeFirstOrThrow();
}

export const isClosed = ({ closes_at }: Round): boolean => closes_at === null;

const hasWager = (round: Round): boolean => isClosed(round) && (round.stake > 0n || round.payout > 0n);

/** A closed round has one standing wager: a change takes it back, and records the next revision. */
export async function changeRound(
  { context, tx, wallets }: Pick<Turn, 'context' | 'tx' | 'wallets'>,
  before: Round,
  { stake = before.stake, payout = before.payout, closes }: RoundChange,
): Promise<void> {
  const now = context.platform.clock.date();
  const revision = before.revision + Number(hasWager(before));
  const change = { stake, payout, revision, closes_at: closes ? null : closingTime(before, now) };
  const round = { ...before, ...change };
  const { id, game_id: gameId } = round;
  if (closes && isClosed(before) && stake === before.stake && payout === before.payout) return;

  const { playerId, brandId, currency, moneyMode } = wallets.get(round.player_id);
  const reference = `provider:${id}`;
  if (hasWager(before))
    await reverseSettledWagers(tx, { reference, revision: before.revision, playerIds: [playerId] }, now);
  await tablesOf(tx.db).updateTable('provider_rounds').set(change).where('id', '=', id).execute();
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
      placedAt: round.opened_at,
      settledAt: now,
    },
  ]);
  if (revision === 0 && stake > 0n && round.category !== 'sportsbook')
    await context.lobby().reportPlays(tx, [{ playerId, brandId, gameId, stake, payout }]);
}

/** Moves no money. Any number of nodes may run it at once, since each round is read again under its wallet's lock. */
export async function closeSilentRounds(context: ProvidersContext): Promise<void> {
  const { platform, ledger } = context;
  const now = platform.clock.date();
  const dueIn = (db: Db): ReturnType<typeof roundsOf> => roundsOf(db).where('closes_at', '<=', now);
  const due = await dueIn(platform.database.db).orderBy('closes_at').limit(SWEEP_SIZE).execute();
  for (const { id, player_id: playerId } of due) {
    await ledger.once({ playerId, idempotency: null }, async (tx, wallets) => {
      const round = await dueIn(tx.db).where('id', '=', id).executeTakeFirst();
      if (round) await changeRound({ context, tx, wallets }, round, { closes: true });
      return null;
    });
  }
}

/** What each player could still lose on rounds that are not yet a settled wager. */
export async function openStakes(db: Db, playerIds: readonly number[]): Promise<Map<number, Amount>> {
  const rows = await tablesOf(db)
    .selectFrom('provider_rounds')
    .select(['player_id', sql<Amount>`sum(greatest(stake - payout, 0))::bigint`.as('amount')])
    .where('player_id', '=', anyOf(playerIds))
    .where('closes_at', 'is not', null)
    .groupBy('player_id')
    .execute();
  return new Map(rows.map(({ player_id, amount }) => [player_id, amount]));
}
