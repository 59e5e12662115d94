import { SHARED_GAME_IDS, type SharedGameId } from '@pavilion/contract/casino';
import { casinoRoutes } from '@pavilion/contract/casino/schemas';
import type { Transaction } from '@pavilion/database';
import type { Api } from '@pavilion/http';
import { poolOf } from '@pavilion/push';
import { AppError } from '@pavilion/runtime';
import type { CasinoContext } from '../context';
import { betOnJet, cashOutOfJet } from '../games/jet/bets';
import { sharedGameOf } from '../games/own-games';
import { isGameEnabled } from '../lobby/settings';
import { type Announcer, createAnnouncer } from './announcer';
import { listChains, publishNextChain } from './chains';
import { placeChips } from './place-chips';
import { readPublicState } from './public-state';
import { retireChains } from './retire';
import { isLost, readRounds } from './round-rows';
import { createRunner, type Runner } from './runner';
import { busyGames, markWatched } from './watches';

const ORPHANS_EVERY_MS = 30_000;

type Hosts = Record<SharedGameId, { runner: Runner; announcer: Announcer }>;

function registerRoutes(api: Api, context: CasinoContext, hosts: Hosts): void {
  const { database, clock, vault } = context.platform;

  async function announced<Bet>(gameId: SharedGameId, change: Promise<Bet>): Promise<Bet> {
    const bet = await change;
    hosts[gameId].announcer.bets();
    return bet;
  }

  api.route(casinoRoutes.sharedState, async ({ brand, params }) =>
    (await readPublicState(context, sharedGameOf(params.gameId)))(poolOf(brand)),
  );
  api.route(casinoRoutes.sharedWatch, async ({ brand, params: { gameId } }) => {
    if (!(await isGameEnabled(database.db, brand.id, gameId))) throw new AppError('GAME_DISABLED');
    await markWatched(database.db, gameId, clock.now());
    await hosts[gameId].runner.wake();
    return { now: clock.now() };
  });
  api.route(casinoRoutes.sharedChains, ({ params }) => listChains(database.db, params.gameId));
  api.route(casinoRoutes.sharedProof, async ({ params }) => {
    const game = sharedGameOf(params.gameId);
    const [round] = await readRounds({ db: database.db, vault, game }, { number: params.number });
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

interface SharedGames {
  registerRoutes(api: Api): void;
  retireSecrets(tx: Transaction): Promise<void>;
  start(): Promise<void>;
  stop(): Promise<void>;
}

/** The games whose rounds all players share. */
export function createSharedGames(context: CasinoContext): SharedGames {
  const { platform, brands } = context;
  const hosts = Object.fromEntries(
    SHARED_GAME_IDS.map((id) => {
      const announcer = createAnnouncer(context, sharedGameOf(id));
      return [id, { announcer, runner: createRunner(context, sharedGameOf(id), announcer) }];
    }),
  ) as Hosts;

  async function wakeBusyGames(): Promise<void> {
    const busy = await busyGames(platform.database.db, platform.clock.date());
    for (const id of SHARED_GAME_IDS) if (busy.includes(id)) await hosts[id].runner.wake();
  }

  async function publishChains(): Promise<void> {
    if (!brands.all().some(({ features }) => features.includes('casino'))) return;
    for (const id of SHARED_GAME_IDS) await publishNextChain(platform.database.db, platform, id);
  }

  return {
    registerRoutes: (api) => registerRoutes(api, context, hosts),
    async retireSecrets(tx) {
      for (const id of SHARED_GAME_IDS) await retireChains(context, tx, sharedGameOf(id));
    },
    async start() {
      // Even if no brand has the casino any more, a round with bets on it must end.
      await wakeBusyGames();
      await publishChains();
      brands.onPublish(() => platform.jobs.after('casino chains', 0, publishChains));
      // For a node that dies with all the watchers on it. The embedded database has no other node.
      if (platform.database.kind === 'server')
        platform.jobs.every('casino orphans', ORPHANS_EVERY_MS, wakeBusyGames);
    },
    async stop() {
      for (const { runner } of Object.values(hosts)) await runner.stop();
    },
  };
}
