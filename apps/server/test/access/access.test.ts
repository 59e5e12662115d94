import { readdirSync } from 'node:fs';
import { type RouteSpec, STAFF_ROLES } from '@pavilion/contract';
import { routes } from '@pavilion/contract/routes';
import type { StaffAccess } from '@pavilion/contract/staff';
import { z } from 'zod';
import {
  type Answer,
  type Client,
  type Player,
  startTestServer,
  type TestServer,
} from '@pavilion/testing-server';
import { UNFILTERED } from './unfiltered-lists';
import type { Example, Examples } from './world';

const PASSWORD = 'Corr3ct!horse';
const TABLE: RouteSpec[] = Object.values(routes);
const STAFF = TABLE.filter(({ access }) => access === 'staff');
const PLAYERS = TABLE.filter(({ access }) => access === 'player');
const nameOf = ({ method, path }: RouteSpec) => `${method} ${path}`;

const EXAMPLES: Examples = {};
for (const file of readdirSync(import.meta.dirname).filter((name) => name.endsWith('.examples.ts')))
  Object.assign(EXAMPLES, (await import(`./${file}`)).examples);
for (const list of TABLE.filter(({ exports }) => exports))
  if (EXAMPLES[nameOf(list)]) EXAMPLES[`${nameOf(list)}/export`] = EXAMPLES[nameOf(list)];

/** Things that everyone shares, and the two filters that the test of lists tries on every route. */
const SHARED_IDS = ['sportId', 'gameId', 'marketId', 'selectionId'];
const LIST_FILTERS = ['brandId', 'playerId'];

function fieldsOf(schema?: z.ZodType): string[] {
  const names: string[] = [];
  JSON.stringify(schema && z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }), (key, value) => {
    if (key === 'properties') names.push(...Object.keys(value));
    return value;
  });
  return names;
}

function namesAnObject({ path, body, query, allBrands }: RouteSpec) {
  const fields = [...fieldsOf(body), ...fieldsOf(query).filter((name) => !LIST_FILTERS.includes(name))];
  return (
    !allBrands &&
    (path.includes(':') || fields.some((name) => /^id$|Ids?$/.test(name) && !SHARED_IDS.includes(name)))
  );
}

function call(
  client: Client,
  { method, path }: RouteSpec,
  { params, query, body, form }: Example = {},
): Promise<Answer> {
  const search = query ? `?${new URLSearchParams(query as Record<string, string>)}` : '';
  const address = path.replace(/:(\w+)/g, (_all, name) => String(params?.[name] ?? 1)) + search;
  if (method === 'GET') return client.get(address);
  return form ? client.postForm(address, form) : client.post(address, body);
}

let server: TestServer;
let admin: Client;
let accounts = 0;
let stranger: Player;
let alphaAdmin: Client;
let betaAdmin: Client;

async function newStaff(access: StaffAccess) {
  const username = `staff-${++accounts}`;
  await server.services.staff.accounts.add(username, PASSWORD, access);
  return server
    .visitor()
    .as((await server.visitor().ok('post', '/admin/login', { username, password: PASSWORD })).token);
}

/** Made directly, since one address may register only so many. */
async function newPlayer(brandId = 'alpha'): Promise<Player> {
  const account = {
    username: `player ${++accounts}`,
    name: 'Asha Rao',
    phone: `+9196000${10_000 + accounts}`,
    password: PASSWORD,
  };
  const brand = server.services.brands.directory.get(brandId)!;
  await server.database.transaction((tx) => server.services.identity.accounts.addAccount(tx, brand, account));
  const { token, user } = await server.visitor(brandId).ok('post', '/login', account);
  await server.credit(user.id, 10_000);
  return Object.assign(server.visitor(brandId).as(token), { id: user.id, token });
}

beforeAll(async () => {
  server = await startTestServer();
  admin = await server.staff();
  stranger = await newPlayer();
  alphaAdmin = await newStaff({ roles: ['admin'], brandIds: ['alpha'] });
  betaAdmin = await newStaff({ roles: ['admin'], brandIds: ['beta'] });
});
afterAll(() => server.stop());

/** The routes that did not answer with this code. */
async function notRefused(client: Client, specs: RouteSpec[], code: string) {
  expect(specs.length).toBeGreaterThan(0);
  const names = [];
  for (const spec of specs) if ((await call(client, spec)).code !== code) names.push(nameOf(spec));
  return names;
}

describe('who is calling', () => {
  test("every player's route refuses a visitor, staff and a player of another brand", async () => {
    for (const token of [undefined, admin.token, (await server.demoPlayer('beta')).token])
      expect(await notRefused(server.visitor('alpha').as(token), PLAYERS, 'UNAUTHENTICATED')).toEqual([]);
  });

  test('everything under /admin but signing in and a late sign-out is for staff, and refuses a visitor and a player', async () => {
    expect(
      TABLE.filter(({ path, access }) => path.startsWith('/admin') !== (access === 'staff')).map(nameOf),
    ).toEqual(['POST /admin/login', 'POST /admin/signout/later']);
    for (const client of [server.visitor(), stranger])
      expect(await notRefused(client, STAFF, 'UNAUTHENTICATED')).toEqual([]);
  });

  test.each(STAFF_ROLES.filter((role) => role !== 'admin'))(
    '%s is refused by every route that does not name it',
    async (role) => {
      const client = await newStaff({ roles: [role], brandIds: null });
      const closed = STAFF.filter(({ roles }) => !roles?.includes(role));
      expect(await notRefused(client, closed, 'FORBIDDEN')).toEqual([]);
      expect((await client.ok('get', '/admin/me')).refusedRoutes.sort()).toEqual(closed.map(nameOf).sort());
      const reads = STAFF.filter((spec) => spec.method === 'GET' && !closed.includes(spec));
      expect(await notRefused(client, reads, 'FORBIDDEN')).toEqual(reads.map(nameOf));
    },
  );

  test.each([
    [/^POST \/admin\/(deposits|withdrawals|bank-import|players\/:id\/adjustments)/, ['finance']],
    [/^\w+ \/admin\/(uploads\/)?kyc/, ['compliance']],
    [/^POST \/admin\/(matches|markets)/, ['trader']],
    [/^\w+ \/admin\/staff/, []],
  ])('%s is open to no role but admin and %j', (pattern, allowed) => {
    const specs = STAFF.filter((spec) => pattern.test(nameOf(spec)));
    expect(specs.length).toBeGreaterThan(0);
    expect([...new Set(specs.flatMap(({ roles = [] }) => roles))]).toEqual(allowed);
  });

  test('only staff of all brands change markets or staff', async () => {
    const shared = STAFF.filter(
      (spec) => spec.allBrands || /^POST \/admin\/(matches|markets|staff)/.test(nameOf(spec)),
    );
    expect(await notRefused(alphaAdmin, shared, 'FORBIDDEN')).toEqual([]);
  });
});

describe('whose object it is', () => {
  const naming = [...PLAYERS, ...STAFF].filter(namesAnObject);

  test('every route that names an object has an example, and every example a route', () => {
    expect(naming.map(nameOf).filter((name) => !EXAMPLES[name])).toEqual([]);
    expect(Object.keys(EXAMPLES).filter((name) => !TABLE.map(nameOf).includes(name))).toEqual([]);
  });

  const tried = TABLE.flatMap((spec) => {
    const make = EXAMPLES[nameOf(spec)];
    return typeof make === 'function' ? [{ name: nameOf(spec), spec, make }] : [];
  });

  test.each(tried)(
    '$name refuses an outsider the very request that it grants the rightful caller',
    async ({ spec, make }) => {
      const owner = await newPlayer();
      const example = await make({ server, owner, admin });
      const [outsider, rightful] =
        spec.access === 'staff'
          ? [spec.allBrands ? alphaAdmin : betaAdmin, spec.allBrands ? admin : alphaAdmin]
          : [stranger, owner];
      const refusal = await call(outsider, spec, example);
      expect(refusal.status).toBeGreaterThanOrEqual(400);
      expect(refusal.status).toBeLessThan(500);
      const { status, code } = await call(rightful, spec, example);
      expect({ status, code }).toEqual({ status: 200, code: undefined });
    },
  );

  // After the examples, which have left objects of every kind in alpha.
  test.each(STAFF.filter((spec) => spec.method === 'GET' && !spec.allBrands && !spec.path.includes(':')))(
    '$path shows staff of beta nothing of alpha',
    async (spec) => {
      const fields = fieldsOf(spec.query);
      const queries = [undefined, ...(fields.includes('playerId') ? [{ playerId: stranger.id }] : [])];
      for (const query of queries) {
        const { body } = await call(betaAdmin, spec, { query });
        expect(JSON.stringify(body)).not.toMatch(/alpha|player \d/i);
      }
      if (fields.includes('brandId'))
        expect((await call(betaAdmin, spec, { query: { brandId: 'alpha' } })).code).toBe('NOT_FOUND');
    },
  );
});

// Here, since the examples have left rows in the lists.
describe('every staff list', () => {
  const isRows = (schema?: unknown) => schema instanceof z.ZodArray;
  const lists = STAFF.filter(
    ({ method, data }) =>
      method === 'GET' && (isRows(data) || (data instanceof z.ZodObject && isRows(data.shape.items))),
  );
  const filtered = lists.filter(
    ({ exports, query }) => exports && ['from', 'to'].every((name) => fieldsOf(query).includes(name)),
  );

  test('filters by days and exports, or says why not', () => {
    expect(lists.flatMap((spec) => (filtered.includes(spec) ? [] : spec.path)).sort()).toEqual(
      Object.keys(UNFILTERED).sort(),
    );
  });

  test.each(filtered)(
    '$path exports what it lists, has nothing on a day long past, and logs the export',
    async (spec) => {
      const make = EXAMPLES[nameOf(spec)];
      const example =
        typeof make === 'function' ? await make({ server, owner: await newPlayer(), admin }) : {};
      const exporting = { ...spec, path: `${spec.path}/export` };
      const counts = async (days = {}) => {
        const query = { ...example.query, ...days };
        const file = await call(admin, exporting, { ...example, query });
        const { data } = await call(admin, spec, { ...example, query: { ...query, limit: 100 } });
        const lines = file.body
          .replace(/"[^"]*"/g, '')
          .trim()
          .split('\r\n');
        return { listed: (data.items ?? data).length, exported: Math.min(lines.length - 1, 100) };
      };
      const all = await counts();
      expect(all.exported).toBe(all.listed);
      expect(await counts({ from: '2021-03-01', to: '2021-03-01' })).toEqual({ listed: 0, exported: 0 });
      expect((await admin.ok('get', '/admin/log?limit=1')).items[0]).toMatchObject({
        action: `Export ${spec.exports}`,
        outcome: 'done',
      });
    },
  );
});
