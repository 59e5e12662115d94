import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { rowsOf } from '@pavilion/database';
import { crashPoint, earlierHash } from '@pavilion/fairness';
import { importDatabase } from '@pavilion/operations';
import { ManualClock } from '@pavilion/scheduling';
import { openTestDatabase } from '@pavilion/testing-database';
import { sha256 } from '@pavilion/vault';
import { sql } from 'kysely';
import { migrations } from '../../src/migrations';
import { backAtBest, reload, unfinishedMatches } from '@pavilion/testing-server/feeds';
import { lastBet, legOn, place } from '@pavilion/testing-server/sportsbook';
import { moneyOf, type Player, scratchFolder, startTestServer, TestServer } from '@pavilion/testing-server';
import { closeBetting, freshRound, roundOf, stateOf } from '@pavilion/testing-server/casino';

const folder = scratchFolder();
const backup = join(folder, 'backup.gz');
const feeds = { simulated: { cricket: { inPlay: 0, upcoming: 1 } } };

let restored: TestServer;
let player: Player;
/** What was open when the backup was made, and what players learnt after it. */
let before: any;
let after: any;
let dump = '';

async function dumpOf({ database: { db } }: TestServer) {
  const tables = sql<{ name: string }>`select tablename as name from pg_tables where schemaname = 'public'`;
  let text = '';
  for (const { name } of await rowsOf(db, tables))
    text += JSON.stringify(await rowsOf(db, sql`select line::text from ${sql.id(name)} as line`));
  return text;
}

beforeAll(async () => {
  const source = await startTestServer({ feeds });
  try {
    player = await source.demoPlayer();
    const [match] = await unfinishedMatches(source);
    await backAtBest(player, match!, 0, 10);
    const limbo = await player.ok('post', '/casino/play', {
      gameId: 'limbo',
      stake: 10,
      choice: { target: 200 },
    });
    const mines = await player.ok('post', '/casino/play', {
      gameId: 'mines',
      stake: 10,
      choice: { mines: 3 },
    });
    const [race, , , laterRace] = (await player.ok('get', '/sportsbook/virtual/race')).upcoming;
    for (const event of [race, laterRace]) await place(player, 10, [legOn(event, 0)]);
    await source.clock.jump(Date.parse(race.startsAt) - source.clock.now());
    await player.ok('get', '/sportsbook/virtual/race');

    const table = await freshRound(source, 'live-roulette');
    await player.ok('post', '/casino/tables/bet', {
      gameId: 'live-roulette',
      number: table,
      chips: { red: 10 },
    });
    const flight = await freshRound(source, 'jet');
    const jet = await player.ok('post', '/casino/jet/bet', { number: flight, stake: 10 });
    await closeBetting(source, 'jet');
    before = {
      ...{ match, limbo, mines, jet, flight, race, laterRace },
      at: source.clock.now(),
      phase: (await stateOf(player, 'jet')).round.phase,
      seeds: await player.ok('get', '/casino/seeds'),
      chains: await player.ok('get', '/casino/shared/jet/chains'),
      running: await rowsOf(source.database.db, sql`select result, ends_at from shared_rounds`),
    };
    await source.exportTo(backup);
    dump = await dumpOf(source);

    await player.ok('post', '/casino/act', {
      roundId: mines.roundId,
      step: 0,
      action: { type: 'pick', tile: 0 },
    });
    await player.post('/casino/act', { roundId: mines.roundId, step: 1, action: { type: 'cashOut' } });
    const rotate = async () => (await player.ok('post', '/casino/seeds/rotate', {})).previous.serverSeed;
    const seeds = [await rotate(), await rotate()];
    await source.clock.jump(79_000);
    await source.clock.advance(1000);
    const [draw] = await rowsOf(
      source.database.db,
      sql<{ seed: string }>`select seed from sportsbook_draws where event_key = ${race.eventKey}`,
    );
    after = {
      seeds,
      raceSeed: draw!.seed,
      flight: await player.ok('get', `/casino/shared/jet/rounds/${flight}`),
    };
  } finally {
    await source.stop();
  }
  restored = await startTestServer({ backup, feeds, startAt: before.at, seed: 'restored' });
  player = Object.assign(restored.visitor().as(player.token), { id: player.id, token: player.token });
  await restored.clock.advance(1000);
}, 120_000);
afterAll(async () => {
  await restored?.stop();
  rmSync(folder, { recursive: true });
});

test.each([
  ['the database', () => dump],
  ['a backup', () => gunzipSync(readFileSync(backup)).toString()],
])('%s holds no live seed, chain or result in the clear', (_, read) => {
  const text = read();
  expect(text).toContain(before.seeds.serverSeedHash);
  expect(sha256(after.seeds[0])).toBe(before.seeds.serverSeedHash);
  const learnt = [...after.seeds, after.flight.hash, after.raceSeed];
  expect(learnt.filter((secret) => text.includes(secret))).toEqual([]);

  const ends = before.chains.map(({ end }: any) => end);
  const hashes = [...new Set(text.match(/\b[\da-f]{64}\b/g))];
  expect(hashes.filter((hash) => ends.includes(earlierHash(hash, 2000, sha256)))).toEqual([]);
  expect(text).not.toContain('fingerprint\\');
  expect(before.phase).toBe('running');
  expect(before.running).toEqual(Array(2).fill({ result: null, ends_at: null }));
});

test('a seed that was revealed after the backup is not live again, and past rounds can be verified', async () => {
  const pair = await player.ok('get', '/casino/seeds');
  for (const seed of after.seeds)
    expect([pair.serverSeedHash, pair.nextServerSeedHash]).not.toContain(sha256(seed));
  expect(await roundOf(player, before.limbo)).toMatchObject({
    payout: before.limbo.payout,
    proof: { serverSeed: after.seeds[0] },
  });
  expect((await roundOf(player, before.jet)).proof).toMatchObject({ hash: after.flight.hash });
});

test('what was open is given back, once', async () => {
  const cash = 10_000 - 10 + before.limbo.payout;
  expect(await moneyOf(player)).toEqual({ cash, balance: cash, exposure: 0 });
  expect((await player.ok('get', '/casino/rounds')).items.map(({ status }: any) => status)).toEqual([
    ...Array(3).fill('refunded'),
    'settled',
  ]);
  expect((await reload(restored, before.match)).phase).toBe('finished');

  const pair = await player.ok('get', '/casino/seeds');
  const matches = (await unfinishedMatches(restored)).map(({ gameId }) => gameId);
  await restored.restart();
  expect(await player.ok('get', '/casino/seeds')).toEqual(pair);
  expect((await unfinishedMatches(restored)).map(({ gameId }) => gameId)).toEqual(matches);
  expect(await moneyOf(player)).toEqual({ cash, balance: cash, exposure: 0 });
  expect(await restored.audit()).toEqual([]);
});

test('Jet goes on from a chain that the backup never held', async () => {
  const number = await freshRound(restored, 'jet');
  expect(number).toBe(before.flight + 1);
  await closeBetting(restored, 'jet');
  await restored.clock.jump(240_000);
  const proof = await player.ok('get', `/casino/shared/jet/rounds/${number}`);
  expect(before.chains.map(({ end }: any) => end)).not.toContain(proof.chainEnd);
  expect([sha256(proof.hash), crashPoint(proof)]).toEqual([proof.chainEnd, proof.result]);
});

test('a voided leg stays void when its event is played', async () => {
  await restored.clock.jump(Date.parse(before.laterRace.startsAt) + 80_000 - restored.clock.now());
  await restored.clock.advance(31_000);
  expect(
    await rowsOf(restored.database.db, sql`select 1 from sportsbook_draws where due_at is not null`),
  ).toEqual([]);
  expect((await lastBet(player)).status).toBe('void');
  expect(await restored.audit()).toEqual([]);
});

test('a start that fails half-way serves nothing, and two nodes that then start together refund once', async () => {
  const server = new TestServer(await openTestDatabase(), new ManualClock(before.at), { seed: 'again' });
  const { db } = server.database;
  try {
    await importDatabase(server.database, backup, migrations);
    await sql`create trigger fault before delete on shared_chains execute function refuse_change()`.execute(
      db,
    );
    await expect(server.startNode().then((node) => node.stop())).rejects.toThrow(/shared_chains/);
    expect(await rowsOf(db, sql`select 1 from casino_rounds where status = 'refunded'`)).toEqual([]);

    await sql`drop trigger fault on shared_chains`.execute(db);
    [server.pavilion] = await Promise.all([server.startNode(), server.addNode()]);
    await server.clock.advance(1000);
    const cash = 10_000 - 10 + before.limbo.payout;
    const again = server.visitor().as(player.token);
    expect(await moneyOf(again)).toEqual({ cash, balance: cash, exposure: 0 });
    expect(await server.audit()).toEqual([]);
  } finally {
    await server.stop();
  }
});
