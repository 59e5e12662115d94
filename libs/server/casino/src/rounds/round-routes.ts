import { casinoRoutes } from '@pavilion/contract/casino/schemas';
import { mapPage, type Transaction } from '@pavilion/database';
import type { Api } from '@pavilion/http';
import type { CasinoContext } from '../context';
import { act, play, refuseIfOpen } from './play';
import { ownRound, pageOfRounds, toCasinoRound } from './round-row';
import { rotateSeeds, seedPairOf } from './seeds';

/** Rounds and moves together, for one player. */
const PLAY_LIMIT = { max: 300, windowMs: 10_000 };
const ROTATION_LIMIT = { max: 30, windowMs: 60_000 };

export function registerRoundRoutes(api: Api, context: CasinoContext): void {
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

  api.route(casinoRoutes.casinoRounds, async ({ player: { playerId }, query: { gameId, state, ...page } }) =>
    mapPage(await pageOfRounds(database.db, { playerId, gameId, state }, page), toCasinoRound),
  );

  api.route(casinoRoutes.casinoRound, async ({ player, params }) =>
    toCasinoRound(await ownRound(database.db, player.playerId, params.roundId)),
  );

  api.route(casinoRoutes.casinoSeeds, ({ player: { playerId } }) =>
    withWallet(playerId, ({ db }) => seedPairOf(db, platform, playerId)),
  );

  api.route(casinoRoutes.casinoRotateSeeds, async ({ player: { playerId }, body }) => {
    await rateLimiter.hit(`casino-seeds:${playerId}`, ROTATION_LIMIT);
    return withWallet(playerId, async ({ db }) => {
      await refuseIfOpen(db, playerId);
      return rotateSeeds(db, platform, playerId, body.clientSeed);
    });
  });
}
