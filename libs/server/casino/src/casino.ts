import { type Db, rowsOf, type Transaction } from '@pavilion/database';
import type { Api } from '@pavilion/http';
import type { Amount } from '@pavilion/money';
import type { ForgetGuests, GameCatalogue } from '@pavilion/ports';
import { sql } from 'kysely';
import type { CasinoCore } from './context';
import { forgetGuests } from './forget-guests';
import { gameOf } from './games';
import { createCatalogue } from './lobby/catalogue';
import { type LobbyContext, registerLobbyRoutes, registerStaffRoutes } from './lobby/lobby-routes';
import { favouriteIds } from './lobby/my-games';
import { prunePlays } from './lobby/plays';
import { registerRoundRoutes } from './rounds/round-routes';
import { selectRounds, toCasinoRound } from './rounds/round-row';
import { createRounds } from './rounds/rounds';
import { refundOpenRounds, retireSeeds } from './secrets/retire';
import { createTables } from './tables';

const PRUNE_INTERVAL_MS = 3_600_000;

export interface CasinoOptions extends CasinoCore, Pick<LobbyContext, 'hiddenGames'> {
  readonly usernamesOf: (playerIds: readonly number[]) => Promise<ReadonlyMap<number, string>>;
}

export interface Casino {
  readonly catalogue: GameCatalogue;
  /** What players have staked on rounds that are still open. It has left their cash, and is in no settled wager yet. */
  openStakes(db: Db, playerIds: readonly number[]): Promise<Map<number, Amount>>;
  readonly personalData: Record<string, (playerId: number) => Promise<unknown>>;
  readonly forgetGuests: ForgetGuests;
  registerRoutes(api: Api): void;
  retireSecrets(tx: Transaction): Promise<void>;
  start(): Promise<void>;
  stop(): Promise<void>;
}

async function openStakes(db: Db, playerIds: readonly number[]): Promise<Map<number, Amount>> {
  const rows = await rowsOf(
    db,
    sql<{ player_id: number; staked: Amount }>`
      select player_id, sum(stake)::bigint as staked from casino_rounds
      where player_id = any(${playerIds}::int[]) and status = 'open' group by player_id`,
  );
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
  const context = { ...core, gameOf, catalogue, maskedNames, rounds: createRounds({ ...core, gameOf }) };
  const tables = createTables(context);

  return {
    catalogue: catalogue.port,
    openStakes,
    personalData: {
      casinoRounds: async (playerId) =>
        (await selectRounds(db, sql`r.player_id = ${playerId}`)).map(toCasinoRound),
      favouriteGames: (playerId) => favouriteIds(db, playerId),
    },
    forgetGuests,
    registerRoutes(api) {
      registerLobbyRoutes(api, context);
      registerStaffRoutes(api, context);
      registerRoundRoutes(api, context);
      tables.registerRoutes?.(api);
    },
    async retireSecrets(tx) {
      await refundOpenRounds(context, tx);
      await retireSeeds(platform, tx);
      await tables.retireSecrets?.(tx);
    },
    async start() {
      platform.jobs.every('prune casino plays', PRUNE_INTERVAL_MS, async () => {
        for (const { id } of brands.all()) await prunePlays(db, id, platform.clock.date());
      });
      await tables.start?.();
    },
    stop: async () => tables.stop?.(),
  };
}
