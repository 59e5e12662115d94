import { SHARED_GAME_IDS, type SharedGameId } from '@pavilion/contract/casino';
import { casinoRoutes } from '@pavilion/contract/casino/schemas';
import type { Api } from '@pavilion/http';
import { poolOf } from '@pavilion/push';
import { AppError } from '@pavilion/runtime';
import type { CasinoContext, CasinoPart } from '../context';
import { isGameEnabled } from '../lobby/settings';
import { betOnJet, cashOutOfJet, jetGame } from './jet';
import { LIVE_TABLES } from './live-tables';
import { placeChips } from './place-chips';
import { type Announcer, createAnnouncer } from './shared/announcer';
import { listChains, publishNextChain } from './shared/chains';
import { readPublicState } from './shared/public-state';
import { retireChains } from './shared/retire';
import { findRound, isLost } from './shared/round-rows';
import { createRunner, type Runner } from './shared/runner';
import type { SharedGame } from './shared/shared-game';
import { busyGames, markWatched } from './shared/watches';

const ORPHANS_EVERY_MS = 30_000;
const GAMES: Record<SharedGameId, SharedGame> = { jet: jetGame, ...LIVE_TABLES };

type Hosts = Record<SharedGameId, { runner: Runner; announcer: Announcer }>;

function registerRoutes(api: Api, context: CasinoContext, hosts: Hosts): void {
  const { database, clock, vault } = context.platform;

  async function announced<Bet>(gameId: SharedGameId, change: Promise<Bet>): Promise<Bet> {
    const bet = await change;
    hosts[gameId].announcer.bets();
    return bet;
  }

  api.route(casinoRoutes.sharedState, async ({ brand, params }) =>
    (await readPublicState(context, GAMES[params.gameId]))(poolOf(brand)),
  );
  api.route(casinoRoutes.sharedWatch, async ({ brand, params: { gameId } }) => {
    if (!(await isGameEnabled(database.db, brand.id, gameId))) throw new AppError('GAME_DISABLED');
    await markWatched(database.db, gameId, clock.now());
    await hosts[gameId].runner.wake();
    return { now: clock.now() };
  });
  api.route(casinoRoutes.sharedChains, ({ params }) => listChains(database.db, params.gameId));
  api.route(casinoRoutes.sharedProof, async ({ params }) => {
    const round = await findRound({ db: database.db, vault, game: GAMES[params.gameId] }, params.number);
    if (round?.phase !== 'over' || isLost(round)) throw new AppError('ROUND_NOT_FOUND');
    const { number, result, hash, salt, position, chainEnd } = round;
    return { number, result, hash, salt, position, chainEnd };
  });
  api.route(casinoRoutes.tableBet, (call) =>
    announced(call.body.gameId, placeChips(context, call, call.body)),
  );
  api.route(casinoRoutes.jetBet, (call) => announced('jet', betOnJet(context, call, call.body)));
  api.route(casinoRoutes.jetCashOut, (call) =>
    announced('jet', cashOutOfJet(context, call, call.body.number)),
  );
}

/** The games whose rounds all players share. */
export function createTables(context: CasinoContext): CasinoPart {
  const { platform, brands } = context;
  const hosts = Object.fromEntries(
    SHARED_GAME_IDS.map((id) => {
      const announcer = createAnnouncer(context, GAMES[id]);
      return [id, { announcer, runner: createRunner(context, GAMES[id], announcer) }];
    }),
  ) as Hosts;

  async function wakeBusyGames(): Promise<void> {
    const busy = await busyGames(platform.database.db, platform.clock.date());
    for (const id of SHARED_GAME_IDS) if (busy.includes(id)) await hosts[id].runner.wake();
  }

  return {
    registerRoutes: (api) => registerRoutes(api, context, hosts),
    async retireSecrets(tx) {
      for (const id of SHARED_GAME_IDS) await retireChains(context, tx, GAMES[id]);
    },
    async start() {
      // Even if no brand has the casino any more, a round with bets on it must end.
      await wakeBusyGames();
      if (!brands.all().some(({ features }) => features.includes('casino'))) return;
      for (const id of SHARED_GAME_IDS) await publishNextChain(platform.database.db, platform, id);
      // For a node that dies with all the watchers on it. The embedded database has no other node.
      if (platform.database.kind === 'server')
        platform.jobs.every('casino orphans', ORPHANS_EVERY_MS, wakeBusyGames);
    },
    async stop() {
      for (const { runner } of Object.values(hosts)) await runner.stop();
    },
  };
}
