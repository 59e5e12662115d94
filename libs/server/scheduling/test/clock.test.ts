import { jest } from '@jest/globals';
import { clockMigration, SharedClock } from '../src';
import { type Database, migrate } from '@pavilion/database';
import { createLogger } from '@pavilion/runtime';
import { openTestDatabase, POSTGRES_URL } from '@pavilion/testing-database';
import { sql } from 'kysely';

const START = Date.UTC(2030, 5, 1, 12);
const MINUTE = 60_000;
const log = createLogger('silent');

let database: Database;
let clocks: SharedClock[] = [];
let [monotonic, host, nodeSkew] = [0, START, 0];

/** Every clock stands still unless a test moves it: the monotonic timer, the node's and the database host's. */
beforeAll(async () => {
  database = await openTestDatabase();
  await migrate(database, [clockMigration]);
  await sql`
    create table host_clock as select 0::float8 as ms;
    create function public.clock_timestamp() returns timestamptz language sql
      as 'select to_timestamp(ms / 1000) from host_clock'`.execute(database.db);
  const db = database.db.withPlugin({
    transformQuery: ({ node }) =>
      JSON.parse(JSON.stringify(node).replace('clock_timestamp', 'public.clock_timestamp')),
    transformResult: async ({ result }) => result,
  });
  database = { ...database, db };
  jest.spyOn(performance, 'now').mockImplementation(() => monotonic);
  jest.spyOn(Date, 'now').mockImplementation(() => host + nodeSkew);
});
beforeEach(async () => {
  [host, nodeSkew] = [START, 0];
  await stepHost(0);
  await sql`delete from shared_clock`.execute(database.db);
});
afterEach(stopNodes);
afterAll(() => (jest.restoreAllMocks(), database.close()));

async function startNode() {
  const clock = await SharedClock.start(database, log);
  // The tests say when it compares.
  await clock.stop();
  clocks.push(clock);
  return clock;
}
function stopNodes() {
  clocks = [];
}
async function stepHost(ms: number) {
  await sql`update host_clock set ms = ${(host += ms)}`.execute(database.db);
}
async function pass(ms: number) {
  monotonic += ms;
  await stepHost(ms);
  for (const clock of clocks) await clock.sync();
}
const times = () => clocks.map((clock) => clock.now() - START);

(POSTGRES_URL ? test : test.skip)("a node's own clock counts for nothing", async () => {
  for (nodeSkew of [4000, -8000]) await startNode();
  expect(times()).toEqual([0, 0]);
  for (nodeSkew of [10 * MINUTE, -10 * MINUTE]) await pass(1000);
  expect(times()).toEqual([2000, 2000]);
  expect(clocks[0]!.outsideNow()).toBe(host);
});

test.each([-10 * MINUTE, -4000, 4000, 19_000])(
  "a step of %d ms of the database's clock leaves a delay of 5 s whole, on old nodes and new",
  async (step) => {
    const [first] = [await startNode(), await startNode()];
    await stepHost(step);
    await pass(0);
    await startNode();
    expect(times()).toEqual([0, 0, 0]);
    for (let second = 0; second < 5; second++) await pass(1000);
    expect(new Set(times()).size).toBe(1);
    expect(times()[0]).toBeGreaterThanOrEqual(4949);
    expect(times()[0]).toBeLessThanOrEqual(5005);
    expect(Math.abs(first.outsideNow() - host)).toBeLessThanOrEqual(1);
  },
);

test.each([-300, 150])("time meets the host's again after a step of %d ms", async (step) => {
  const clock = await startNode();
  await stepHost(step);
  await pass(0);
  for (let turn = 0; turn < 32; turn++) await pass(5000);
  expect(clock.now()).toBe(host);
});

test('a step that is taken back leaves no trace', async () => {
  await startNode();
  await startNode();
  for (const step of [-10 * MINUTE, 10 * MINUTE]) {
    await stepHost(step);
    await pass(1000);
  }
  expect(times()).toEqual([2000, 2000]);
});

test('after a sleep the time leaps, and what fell due runs at once', async () => {
  const [clock] = [await startNode(), await startNode()];
  const ran = new Promise<void>((resolve) => clock.schedule(30 * MINUTE, async () => resolve()));
  await stepHost(60 * MINUTE);
  await pass(0);
  expect(times()).toEqual([60 * MINUTE, 60 * MINUTE]);
  await ran;
});

test('a sleep counts while the time is still ahead of a clock that was set back', async () => {
  await startNode();
  await startNode();
  for (const step of [-10 * MINUTE, 5 * MINUTE]) {
    await stepHost(step);
    await pass(0);
  }
  expect(times()).toEqual([20_000, 20_000]);
});

test('a timer runs although the clock was set back under it', async () => {
  const clock = await startNode();
  const ran = new Promise<void>((resolve) => clock.schedule(20, async () => resolve()));
  await stepHost(-10 * MINUTE);
  await pass(20);
  await ran;
  expect(times()).toEqual([20]);
});

test('a node whose machine was paused catches up with the others', async () => {
  const [paused, other] = [await startNode(), await startNode()];
  await stepHost(4000);
  monotonic += 4000;
  await other.sync();
  monotonic -= 4000;
  await paused.sync();
  expect(paused.now()).toBe(host);
});

test('a restart after the clock was set back goes on from the time reached, and a later one drops the lead', async () => {
  await startNode();
  await pass(5000);
  stopNodes();
  await stepHost(-10 * MINUTE);
  await startNode();
  expect(times()).toEqual([7000]);

  stopNodes();
  await stepHost(20 * MINUTE);
  expect((await startNode()).now()).toBe(host);
});
