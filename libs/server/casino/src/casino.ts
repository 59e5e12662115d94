import { HOUR_MS } from '@pavilion/contract';
import { anyOf, type Db, type Transaction } from '@pavilion/database';
import type { Api } from '@pavilion/http';
import type { Amount } from '@pavilion/money';
import type { Erasure, ForgetGuests, GameCatalogue } from '@pavilion/ports';
import type { CasinoContext } from './context';
import { casinoErasure } from './erasure';
import { forgetGuests } from './forget-guests';
import { createCatalogue } from './lobby/catalogue';
import { type LobbyContext, registerLobbyRoutes, registerStaffRoutes } from './lobby/lobby-routes';
import { favouriteIds } from './lobby/my-games';
import { prunePlays } from './lobby/plays';
import { registerRoundRoutes } from './rounds/round-routes';
import { findRounds, OPEN, toCasinoRound } from './rounds/round-row';
import { refundOpenRounds, retireSeeds } from './secrets/retire';
import { refundStrandedRounds } from './rounds/stranded-rounds';
import { createSharedGames } from './shared/shared-games';
import { tablesOf } from './tables';

const PRUNE_INTERVAL_MS = HOUR_MS;

interface CasinoOptions extends Omit<CasinoContext, 'maskedNames'>, Pick<LobbyContext, 'hiddenGames'> {
  readonly usernamesOf: (playerIds: readonly number[]) => Promise<ReadonlyMap<number, string>>;
}

export interface Casino {
  readonly catalogue: GameCatalogue;
  /** What players have staked on rounds that are still open. It has left their cash, and is in no settled wager yet. */
  openStakes(db: Db, playerIds: readonly number[]): Promise<Map<number, Amount>>;
  readonly personalData: Record<string, (playerId: number) => Promise<unknown>>;
  readonly forgetGuests: ForgetGuests;
  readonly erasure: Erasure;
  registerRoutes(api: Api): void;
  retireSecrets(tx: Transaction): Promise<void>;
  start(): Promise<void>;
  stop(): Promise<void>;
}

async function openStakes(db: Db, playerIds: readonly number[]): Promise<Map<number, Amount>> {
  const rows = await tablesOf(db)
    .selectFrom('casino_rounds')
    .select((eb) => ['player_id', eb.cast<Amount>(eb.fn.sum('stake'), 'bigint').as('staked')])
    .where('player_id', '=', anyOf(playerIds))
    .where('status', '=', OPEN)
    .groupBy('player_id')
    .execute();
  return new Map(rows.map((row) => [row.player_id, row.staked]));
}

/** Always the same length, so that it does not give away the name's. */
const mask = (username: string): string => `${username.slice(0, 1)}***${username.slice(-1)}`;

export function createCasino({ usernamesOf, ...core }: CasinoOptions): Casino {
  const { platform, brands } = core;
  const { db } = platform.database;
  const catalogue = createCatalogue(platform);
  const maskedNames = async (playerIds: readonly number[]): Promise<Map<number, string>> =>
    new Map([...(await usernamesOf(playerIds))].map(([playerId, name]) => [playerId, mask(name)]));
  const context = { ...core, catalogue, maskedNames };
  const shared = createSharedGames(context);

  return {
    catalogue: catalogue.port,
    openStakes,
    personalData: {
      casinoRounds: async (playerId) => (await findRounds(db, { playerId })).map(toCasinoRound),
      favouriteGames: (playerId) => favouriteIds(db, playerId),
    },
    forgetGuests,
    erasure: casinoErasure,
    registerRoutes(api) {
      registerLobbyRoutes(api, context);
      registerStaffRoutes(api, context);
      registerRoundRoutes(api, context);
      shared.registerRoutes(api);
    },
    async retireSecrets(tx) {
      await refundOpenRounds(context, tx);
      await retireSeeds(platform, tx);
      await shared.retireSecrets(tx);
    },
    async start() {
      platform.jobs.every('prune casino plays', PRUNE_INTERVAL_MS, async () => {
        for (const { id } of brands.inPlay()) await prunePlays(db, id, platform.clock.date());
      });
      await refundStrandedRounds(context);
      brands.onPublish(() =>
        platform.jobs.after('refund stranded rounds', 0, () => refundStrandedRounds(context)),
      );
      await shared.start();
    },
    stop: shared.stop,
  };
}
