import { casinoRoutes } from '@pavilion/contract/casino/schemas';
import { mapPage } from '@pavilion/database';
import type { Api } from '@pavilion/http';
import type { Caller, CasinoContext, Seat } from '../context';
import { act, play, refuseIfOpen } from './play';
import { ownRound, pageOfRounds, toCasinoRound } from './round-row';
import { rotateSeeds, seedPairOf } from './seeds';

/** Rounds and moves together, for one player. */
const PLAY_LIMIT = { max: 300, windowMs: 10_000 };
const ROTATION_LIMIT = { max: 30, windowMs: 60_000 };

export function registerRoundRoutes(api: Api, context: CasinoContext): void {
  const { platform, ledger } = context;
  const { database, push, rateLimiter } = platform;

  const change = <Data>(
    { brand, player: { playerId }, idempotency }: Caller,
    work: (seat: Seat) => Promise<Data>,
  ): Promise<Data> =>
    ledger.once({ playerId, idempotency }, async (tx, wallets) => {
      const data = await work({ tx, wallets, brand, playerId });
      tx.afterCommit(() => push.toPlayer(playerId, 'casino_changed', null));
      return data;
    });

  api.route(casinoRoutes.casinoPlay, async (call) => {
    await rateLimiter.hit(`casino:${call.player.playerId}`, PLAY_LIMIT);
    return change(call, async (seat) => toCasinoRound(await play(context, seat, call.body)));
  });

  api.route(casinoRoutes.casinoAct, async (call) => {
    const admitStake = (): void =>
      api.requireAllowedCountry(casinoRoutes.casinoAct, call.brand, call.request);
    await rateLimiter.hit(`casino:${call.player.playerId}`, PLAY_LIMIT);
    return change(call, async (seat) => toCasinoRound(await act(context, seat, call.body, admitStake)));
  });

  api.route(casinoRoutes.casinoRounds, async ({ player: { playerId }, query: { gameId, state, ...page } }) =>
    mapPage(await pageOfRounds(database.db, { playerId, gameId, state }, page), toCasinoRound),
  );

  api.route(casinoRoutes.casinoRound, async ({ player, params }) =>
    toCasinoRound(await ownRound(database.db, player.playerId, params.roundId)),
  );

  api.route(casinoRoutes.casinoSeeds, ({ player: { playerId } }) =>
    ledger.once({ playerId, idempotency: null }, ({ db }) => seedPairOf(db, platform, playerId)),
  );

  api.route(casinoRoutes.casinoRotateSeeds, async (call) => {
    await rateLimiter.hit(`casino-seeds:${call.player.playerId}`, ROTATION_LIMIT);
    return change(call, async ({ tx: { db }, playerId }) => {
      await refuseIfOpen(db, playerId);
      return rotateSeeds(db, platform, playerId, call.body);
    });
  });
}
