import type { RouteSpec } from '@pavilion/contract';
import { routes } from '@pavilion/contract/routes';
import fc from 'fast-check';
import {
  type Answer,
  bet,
  type Client,
  smallPdf,
  startTestServer,
  type TestServer,
  verifiedPlayer,
} from '@pavilion/testing-server';
import { awkward, type Likely, valuesFor } from './schema-values';

const RUNS = process.env.PAVILION_FULL ? 150 : 4;
const SEED = Number(process.env.FUZZ_SEED ?? 1);
// Staff go last, because they may close the brand or block the player.
const TABLE = (Object.values(routes) as RouteSpec[]).sort(
  (a, b) => Number(a.access === 'staff') - Number(b.access === 'staff'),
);

let server: TestServer;
let player: Client;
let operations: any;
let likely: Likely;
const tally = { sent: 0, succeeded: 0 };

beforeAll(async () => {
  server = await startTestServer();
  operations = (await server.visitor().get('/openapi.json')).body.paths;
  player = await verifiedPlayer(server, { funds: 1_000_000 });
  const { gameId, markets } = await server.createMatch(['Home', 'Away', 'Draw'], 2);
  const { betId } = await bet(player, markets[0]!, 0, 'back', 2, 10);
  likely = {
    gameId: [gameId, 'dice', 'mines', 'plinko', 'roulette', 'blackjack', 'jet'],
    marketId: markets.map(({ marketId }) => marketId),
    selectionId: markets[0]!.runners.map(({ selectionId }) => selectionId),
    betId: [betId],
    brandId: ['beta'],
    code: ['m_paytm'],
    utr: ['123456789012'],
    amount: [100, 500, '250.5'],
    mobile: ['9812345678'],
    country_code: ['91'],
  };
});
afterAll(() => server.stop());

const inAddress = (value: unknown) =>
  encodeURIComponent((typeof value === 'object' ? JSON.stringify(value) : String(value)).toWellFormed());

function requestsFor(spec: RouteSpec) {
  const { parameters = [], requestBody } =
    operations[`/api${spec.path.replace(/:(\w+)/g, '{$1}')}`][spec.method.toLowerCase()];
  // The first staff account is the one that sends these requests.
  const known = spec.path.startsWith('/admin/staff/') ? { ...likely, id: [2, 3] } : likely;
  const placed = (place: string) => {
    const fields = parameters.filter((each) => each.in === place);
    return fc.record(
      Object.fromEntries(fields.map(({ name, schema }) => [name, valuesFor(schema, known, name)])),
      {
        requiredKeys: fields.filter(({ required }) => required).map(({ name }) => name),
      },
    );
  };
  const [content] = Object.values<any>(requestBody?.content ?? {});
  return fc.record({
    params: placed('path'),
    query: placed('query'),
    body:
      spec.method === 'GET' ? fc.constant(undefined) : content ? valuesFor(content.schema, likely) : awkward,
    file: fc.oneof(
      { weight: 4, arbitrary: fc.constant(smallPdf()) },
      { weight: 1, arbitrary: fc.uint8Array().map((bytes) => Buffer.from(bytes)) },
    ),
    key: fc.option(fc.uuid(), { nil: undefined, freq: 2 }),
  });
}

async function send(spec: RouteSpec, { params, query, body, file, key }: any): Promise<Answer> {
  const caller = spec.access === 'staff' ? await server.staff() : player;
  const search = Object.entries(query).map(([name, value]) => `${name}=${inAddress(value)}`);
  const path = `${spec.path.replace(/:(\w+)/g, (_, name) => inAddress(params[name]))}?${search.join('&')}`;
  const headers = key && { 'idempotency-key': key };
  if (spec.method === 'GET') return caller.get(path, headers);
  if (!spec.files) return caller.post(path, body, headers);
  const fields = Object.entries(typeof body === 'object' ? { ...body } : {}).map(([name, value]) => [
    name,
    typeof value === 'string' ? value : JSON.stringify(value),
  ]);
  return caller.postForm(
    path,
    Object.fromEntries([...fields, ...Object.keys(spec.files).map((name) => [name, file])]),
    headers,
  );
}

test.each(TABLE.map((spec) => [spec.method, spec.path, spec] as const))(
  '%s %s never fails on our side',
  async (_method, _path, spec) => {
    let wasLimited = false;
    for (const request of fc.sample(requestsFor(spec), { seed: SEED, numRuns: RUNS })) {
      const { status, code, body } = await send(spec, request);
      if (status >= 500 && code !== 'BRAND_NOT_LIVE')
        throw new Error(
          `${JSON.stringify({ ...request, file: undefined }).slice(0, 2000)} answered ${JSON.stringify(body)}`,
        );
      if (status >= 400 && spec.replies !== 'bare')
        expect(body).toMatchObject({ error: true, code: expect.any(String), message: expect.any(String) });
      if (code === 'UNAUTHENTICATED' && spec.access === 'player')
        player = await verifiedPlayer(server, { funds: 1_000_000 });
      wasLimited ||= status === 429;
      tally.sent += 1;
      tally.succeeded += Number(status === 200);
    }
    // Later routes need the tries that this one used up, at logging in or at sending forms.
    if (wasLimited) await server.clock.jump(60 * 60_000);
  },
);

test('a damaged bank statement is read or refused', async () => {
  const cell = fc.oneof(
    awkward.map(String),
    fc.constantFrom('123456789012', '1,000.50', '1.000,50', '(5)', '"', '"a""b"', '\uFEFF', '2030-06-01'),
  );
  const heading = fc.shuffledSubarray(['Date', 'Reference', 'Amount', 'Credit', 'Debit', 'Description', ''], {
    minLength: 3,
  });
  const files = fc.tuple(
    heading,
    fc.array(fc.array(cell, { maxLength: 7 }), { maxLength: 6 }),
    fc.constantFrom(',', ';', '\t', '|'),
    fc.constantFrom<BufferEncoding>('utf8', 'utf16le', 'latin1'),
  );
  const statuses = new Set();
  for (const [first, rows, separator, encoding] of fc.sample(files, { seed: SEED, numRuns: RUNS * 8 })) {
    // Past the limit on forms.
    await server.clock.jump(10_000);
    const file = Buffer.from([first, ...rows].map((row) => row.join(separator)).join('\n'), encoding);
    statuses.add((await (await server.staff()).postForm('/admin/bank-import', { file })).status);
  }
  expect([...statuses].filter((status) => status !== 415 && status !== 422).sort()).toEqual([200, 400]);
});

test('the fuzzing reached the handlers, and left the books right', async () => {
  if (process.env.PAVILION_FULL)
    console.log(`${tally.sent} requests to ${TABLE.length} routes; ${tally.succeeded} succeeded.`);
  expect(tally.succeeded / tally.sent).toBeGreaterThan(0.2);
  await server.clock.advance(10_000);
  expect(await server.audit()).toEqual([]);
});
