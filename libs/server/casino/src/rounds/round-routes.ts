import { casinoRoutes } from '@pavilion/contract/casino/schemas';
import type { Transaction } from '@pavilion/database';
import type { Api } from '@pavilion/http';
import { AppError } from '@pavilion/runtime';
import { sql } from 'kysely';
import { act, play, type PlayContext, refuseIfOpen } from './play';
import { selectRounds, toCasinoRound } from './round-row';
import { rotateSeeds, seedPairOf } from './seeds';

/** Rounds and moves together, for one player. */
const PLAY_LIMIT = { max: 300, windowMs: 10_000 };
const ROTATION_LIMIT = { max: 30, windowMs: 60_000 };

const STATES = { open: sql`and status = 'open'`, finished: sql`and status <> 'open'` };

export function registerRoundRoutes(api: Api, context: PlayContext): void {
  const { platform, ledger } = context;
  const { database, rateLimiter } = platform;

  const withWallet = <Data>(playerId: number, work: (tx: Transaction) => Promise<Data>): Promise<Data> =>
    ledger.once({ playerId, idempotency: null }, work);

  api.route(casinoRoutes.casinoPlay, async ({ brand, player: { playerId }, body, idempotency }) => {
    await rateLimiter.hit(`casino:${playerId}`, PLAY_LIMIT);
    return ledger.once({ playerId, idempotency }, async (tx, wallets) =>
      toCasinoRound(await play(context, { tx, wallets, brand, playerId }, body)),
    );
  });

  api.route(casinoRoutes.casinoAct, async ({ brand, player: { playerId }, body, idempotency, request }) => {
    const admitStake = (): void => api.requireAllowedCountry(casinoRoutes.casinoAct, brand, request);
    await rateLimiter.hit(`casino:${playerId}`, PLAY_LIMIT);
    return ledger.once({ playerId, idempotency }, async (tx, wallets) =>
      toCasinoRound(await act(context, { tx, wallets, brand, playerId }, body, admitStake)),
    );
  });

  api.route(casinoRoutes.casinoRounds, async ({ player, query: { gameId, state, cursor, limit } }) => {
    const rounds = await selectRounds(
      database.db,
      sql`r.player_id = ${player.playerId} ${state ? STATES[state] : sql``}
        ${gameId ? sql`and game_id = ${gameId}` : sql``} ${cursor ? sql`and r.id < ${cursor}` : sql``}`,
      limit + 1,
    );
    const items = rounds.slice(0, limit).map(toCasinoRound);
    return { items, nextCursor: rounds.length > limit ? String(items.at(-1)?.roundId) : null };
  });

  api.route(casinoRoutes.casinoRound, async ({ player, params }) => {
    const [round] = await selectRounds(
      database.db,
      sql`r.id = ${params.roundId} and r.player_id = ${player.playerId}`,
    );
    if (!round) throw new AppError('ROUND_NOT_FOUND');
    return toCasinoRound(round);
  });

  api.route(casinoRoutes.casinoSeeds, ({ player: { playerId } }) =>
    withWallet(playerId, ({ db }) => seedPairOf(db, platform, playerId)),
  );

  api.route(casinoRoutes.casinoRotateSeeds, async ({ player: { playerId }, body }) => {
    await rateLimiter.hit(`casino-seeds:${playerId}`, ROTATION_LIMIT);
    return withWallet(playerId, async ({ db }) => {
      await refuseIfOpen(context, db, playerId);
      return rotateSeeds(db, platform, playerId, body.clientSeed);
    });
  });
}
