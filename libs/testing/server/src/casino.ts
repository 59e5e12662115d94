import { rowsOf } from '@pavilion/database';
import { type ChainLink, type Floats, floatsOf, sha256Hex } from '@pavilion/fairness';
import { sql } from 'kysely';
import type { Client, Player, TestServer } from '.';

export const balanceOf = async (player: Player) => (await player.ok('get', '/profile')).wallet.balance;
export const stateOf = (client: Client, gameId: string) => client.ok('get', `/casino/shared/${gameId}`);
export const roundOf = (player: Player, { roundId }: { roundId: number }) =>
  player.ok('get', `/casino/rounds/${roundId}`);

export async function qualifyingOf(server: TestServer, { roundId }: { roundId: number }) {
  const query = sql<{ units: number }>`
    select qualifying::float8 / 100000 as units from settled_wagers where reference = ${`casino:${roundId}`}`;
  return (await rowsOf(server.database.db, query)).map(({ units }) => units);
}

/** Watches until a round has just opened, and gives its number. */
export async function freshRound(server: TestServer, gameId: string): Promise<number> {
  for (;;) {
    await server.visitor().ok('post', `/casino/shared/${gameId}/watch`);
    const { round, now } = await stateOf(server.visitor(), gameId);
    if (round.phase === 'betting' && now - round.openedAt <= 1000) return round.number;
    await server.clock.advance(1000);
  }
}

/** Opens a round and swaps its hash in the database for one with the result that a test needs. */
export async function riggedRound(
  server: TestServer,
  gameId: string,
  isWanted: (link: ChainLink) => boolean,
) {
  const number = await freshRound(server, gameId);
  const { salt } = (await server.visitor().ok('get', `/casino/shared/${gameId}/chains`))[1];
  let hash = sha256Hex(String(number));
  while (!isWanted({ hash, salt })) hash = sha256Hex(hash);
  const sealed = server.pavilion.platform.vault.sealText(hash, `casino round ${gameId}:${number}`);
  await sql`update shared_rounds set sealed_hash = ${sealed} where game_id = ${gameId} and number = ${number}`.execute(
    server.database.db,
  );
  return { number, hash, salt };
}

export async function closeBetting(server: TestServer, gameId: string) {
  const { round, now } = await stateOf(server.visitor(), gameId);
  await server.clock.advance(round.closesAt - now);
}

/** The player's sealed server seeds, as only the server can read them. */
export async function liveSeedsOf(
  server: TestServer,
  playerId: number,
): Promise<{ serverSeed: string; nextServerSeed: string }> {
  const [pair] = await rowsOf(
    server.database.db,
    sql<any>`select * from casino_seeds where player_id = ${playerId} and revealed_at is null`,
  );
  const label = `casino seeds ${playerId} ${pair.server_seed_hash}`;
  return JSON.parse(server.pavilion.platform.vault.unsealText(pair.sealed_seeds, label));
}

/** Moves the player's nonce on to the next round whose floats are wanted. */
export async function rigSeeds(
  server: TestServer,
  player: { id: number } & Client,
  isWanted: (floats: Floats) => boolean,
) {
  const pair = await player.ok('get', '/casino/seeds');
  const isInUse = sql`player_id = ${player.id} and server_seed_hash = ${pair.serverSeedHash}`;
  const { serverSeed } = await liveSeedsOf(server, player.id);
  const seeds = { serverSeed, clientSeed: pair.clientSeed, nonce: pair.nonce };
  while (!isWanted(floatsOf(seeds))) seeds.nonce += 1;
  await sql`update casino_seeds set next_nonce = ${seeds.nonce} where ${isInUse}`.execute(server.database.db);
  return seeds;
}
