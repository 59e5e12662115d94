import type { OpenAlert } from '@pavilion/ports';
import { startTestServer, type TestServer } from '@pavilion/testing-server';
import { HONEST } from './honest';
import { EVASIVE, PLAIN } from './planted';
import type { Resident } from './town';
import { World } from './world';

/** The figures in docs/reference/risk.md are what the full run prints. */
const IS_FULL = Boolean(process.env['PAVILION_FULL']);
const [SCALE, REPEATS, TIMEOUT_MS] = IS_FULL ? [20, 5, 1_800_000] : [1, 1, undefined];

let server: TestServer;
let world: World;
beforeAll(async () => {
  server = await startTestServer();
  world = new World(server, 'second season');
  await world.open(IS_FULL ? 60 : 4, IS_FULL ? 6 : 2);
}, TIMEOUT_MS);
afterAll(() => server.stop());

async function alertsOn(players: readonly Resident[]) {
  const { alerts } = server.services.risk;
  await alerts.catchUp();
  const open = await alerts.openAmong(
    server.database.db,
    players.map(({ id }) => id),
  );
  return players.map(({ id }): OpenAlert[] => open.get(id) ?? []);
}

const print = (rows: object[]) =>
  IS_FULL && process.stdout.write(`${rows.map((row) => JSON.stringify(row)).join('\n')}\n`);

test(
  'few honest players are held',
  async () => {
    const groups = new Map([['market makers', world.made.splice(0)]]);
    const afterwards: unknown[] = [];
    for (const [name, [count, make]] of Object.entries(HONEST)) {
      for (let each = 0; each < count * SCALE; each++) afterwards.push(await make(world));
      groups.set(name, world.made.splice(0));
    }
    await world.play();
    for (const each of afterwards) if (typeof each === 'function') await each();

    const rows = [];
    for (const [name, players] of groups) {
      const alerts = await alertsOn(players);
      const count = (isCounted: (alert: OpenAlert) => boolean) =>
        alerts.filter((own) => own.some(isCounted)).length;
      const kinds = [...new Set(alerts.flat().map(({ kind }) => kind))];
      const byKind = kinds.map(
        (kind) =>
          `${kind} ${count((alert) => alert.kind === kind)}, held ${count((alert) => alert.kind === kind && alert.holdsPayouts)}`,
      );
      rows.push({
        name,
        players: players.length,
        alerted: count(() => true),
        held: count(({ holdsPayouts }) => holdsPayouts),
        byKind,
        unpriced: count(({ evidence }) => evidence.includes('nobody else trading')),
      });
    }
    print(rows);
    const total = (of: 'players' | 'held') => rows.reduce((sum, row) => sum + row[of], 0);
    expect(total('held') / total('players')).toBeLessThan(0.1);
  },
  TIMEOUT_MS,
);

async function caughtOf(schemes: typeof PLAIN) {
  const rows = [];
  for (const [name, [kind, plant]] of Object.entries(schemes)) {
    const gainers: Resident[] = [];
    for (let each = 0; each < REPEATS; each++) gainers.push(await plant(world));
    rows.push({
      name,
      caught: (await alertsOn(gainers)).filter((own) => own.some((alert) => alert.kind === kind)).length,
    });
  }
  print(rows);
  return rows;
}

test(
  'every plain scheme is caught',
  async () => {
    expect((await caughtOf(PLAIN)).filter(({ caught }) => caught < REPEATS)).toEqual([]);
  },
  TIMEOUT_MS,
);

(IS_FULL ? test : test.skip)(
  'some evasive schemes are caught',
  async () => {
    expect((await caughtOf(EVASIVE)).filter(({ caught }) => caught > 0).length).toBeGreaterThanOrEqual(5);
  },
  TIMEOUT_MS,
);
