import { cashOf, cashStatement, consumeSettledWagers, house } from '../src';
import { migrate } from '@pavilion/database';
import { wholeUnits } from '@pavilion/money';
import {
  auditBooks,
  bet,
  migrations,
  moneyOf,
  settle,
  startTestServer,
  type TestServer,
} from '@pavilion/testing-server';
import { sql } from 'kysely';

let server: TestServer;
beforeAll(async () => void (server = await startTestServer()));
afterEach(async () => expect(await server.audit()).toEqual([]));
afterAll(() => server.stop());

const run = (text: string) => sql.raw(text).execute(server.database.db);

async function matchedPair(odds = 3, stake = 100) {
  const [market] = (await server.createMatch()).markets;
  const [ann, bob] = [await server.demoPlayer(), await server.demoPlayer()];
  await bet(bob, market!, 0, 'lay', odds, stake);
  await bet(ann, market!, 0, 'back', odds, stake);
  return { market: market!, ann, bob };
}

describe('an entry', () => {
  const post = (playerId: number, key: string, units: number, currency = 'PLAY') =>
    server.database.transaction((tx) =>
      server.services.ledger.withWallets(tx, { playerIds: [playerId] }, (wallets) =>
        wallets.post([
          {
            key,
            kind: 'test',
            comment: '',
            currency,
            moneyMode: 'play',
            postings: [{ source: house('test'), destination: cashOf(playerId), amount: wholeUnits(units) }],
          },
        ]),
      ),
    );

  test('moves money once however often it is posted, and its key fits no other entry', async () => {
    const player = await server.demoPlayer();
    await Promise.all([post(player.id, 'gift', 5), post(player.id, 'gift', 5), post(player.id, 'gift', 5)]);
    await expect(post(player.id, 'gift', 6)).rejects.toThrow(/different entry/);
    expect((await moneyOf(player)).cash).toBe(10_005);
  });

  test('cannot reach a wallet of another currency', async () => {
    await expect(post((await server.demoPlayer()).id, 'euros', 5, 'EUR')).rejects.toThrow(/EUR\/play/);
  });

  test.each([
    'update postings set amount = 1',
    'delete from postings',
    "update ledger_entries set comment = ''",
    'truncate postings',
  ])('survives "%s"', async (statement) => {
    await expect(run(statement)).rejects.toThrow(/append-only/);
  });
});

test('a statement shows the result and the commission with a running balance', async () => {
  const { market, ann } = await matchedPair();
  await settle(await server.staff(), market, 0);
  expect(await cashStatement(server.database.db, ann.id)).toMatchObject([
    { kind: 'commission', amount: -10, balance: 10_190 },
    { kind: 'exchange_result', amount: 200, balance: 10_200 },
    { amount: 10_000, balance: 10_000 },
  ]);
});

test('what rounding leaves over goes to the house', async () => {
  const [market] = (await server.createMatch()).markets;
  const layer = await server.demoPlayer();
  await bet(layer, market!, 0, 'lay', 1.01, 3);
  for (const backer of [await server.demoPlayer(), await server.demoPlayer()])
    await bet(backer, market!, 0, 'back', 1.01, 1.5);
  await settle(await server.staff(), market!, 0);
  // Each backer's 0.015 becomes 0.02, and the layer pays 0.03.
  expect((await run("select amount from postings where source = 'house:rounding'")).rows).toEqual([
    { amount: 1000n },
  ]);
});

describe('the audit finds', () => {
  test.each([
    [
      'a wrong balance',
      'update wallets set cash = cash + 1000 where player_id = $player',
      /player:\d+:cash .* but its postings give 10000$/,
    ],
    ['a wrong exposure', 'update wallets set exposure = 0 where player_id = $player', /exposure of player/],
    [
      'a missing hold',
      'delete from holds where player_id = $player; update wallets set exposure = 0 where player_id = $player',
      /hold of player .* open bets give 100$/,
    ],
    [
      'a stranded hold',
      "insert into holds values ($player, 'market:0', 500); update wallets set exposure = exposure + 500 where player_id = $player",
      /on market:0/,
    ],
    ['a lost fill', 'delete from fills where market_id = $market', /sum of its fills/],
    [
      'a drifted position',
      `update positions set runners = jsonb_set(runners, '{0,0}', '"1"') where player_id = $player`,
      /position of player/,
    ],
    [
      'money left in a clearing account',
      "insert into postings (entry_id, currency, money_mode, source, destination, amount) select min(id), 'PLAY', 'play', 'house:trading', 'house:clearing:market:$market', 1000 from ledger_entries",
      /clearing.* is left with 0.01/,
    ],
  ])('%s', async (_name, damage, finding) => {
    const { market, ann } = await matchedPair();
    const rolledBack = server.database.transaction(async ({ db }) => {
      await sql
        .raw(damage.replaceAll('$player', String(ann.id)).replaceAll('$market', String(market.marketId)))
        .execute(db);
      throw await auditBooks({ ...server.database, snapshot: (read) => read(db) });
    });
    await expect(rolledBack).rejects.toMatchObject({
      problems: expect.arrayContaining([expect.stringMatching(finding)]),
    });
  });
});

test('a settlement that was cut short after paying the players is finished at the next start, paying nobody twice', async () => {
  await server.restart({ env: { LOG_LEVEL: 'silent' } });
  const { market, ann, bob } = await matchedPair();
  const settlePath = `/admin/markets/${market.marketId}/settle`;
  const body = { winners: [market.runners[0]!.selectionId] };
  const failOn = (event: string) =>
    run(`create trigger fault before ${event} execute function refuse_change()`);

  await failOn('insert on settled_wagers');
  expect((await (await server.staff()).post(settlePath, body)).status).toBe(500);
  expect(await moneyOf(ann)).toMatchObject({ cash: 10_000, exposure: 100 });
  expect(await server.audit()).toEqual([]);

  await run('drop trigger fault on settled_wagers');
  await failOn('update of settled_at on markets');
  await server.clock.advance(5000);
  expect(await moneyOf(ann)).toMatchObject({ cash: 10_190, exposure: 0 });

  await server.restart({ env: {} }, () => run('drop trigger fault on markets'));
  expect(
    (await run(`select 1 from markets where id = ${market.marketId} and settled_at is not null`)).rows,
  ).toHaveLength(1);
  expect([(await moneyOf(ann)).cash, (await moneyOf(bob)).cash]).toEqual([10_190, 9800]);
});

test('a batch that fails to commit leaves nothing in the cached book', async () => {
  await server.restart({ env: { LOG_LEVEL: 'silent' } });
  const { market, ann, bob } = await matchedPair();
  await bet(bob, market, 0, 'lay', 2, 10);
  await run('create trigger fault before insert on fills execute function refuse_change()');
  await expect(bet(ann, market, 0, 'back', 2, 10)).rejects.toThrow(/500/);
  await run('drop trigger fault on fills');
  expect(await bet(ann, market, 0, 'back', 2, 10)).toMatchObject({ status: 'matched' });
});

test('each consumer gets every settled wager exactly once, even if it fails or runs twice at once', async () => {
  const consume = (consumer: string, into: any[]) =>
    consumeSettledWagers(server.database, consumer, async (_tx, wagers) => void into.push(...wagers));
  const earlier: any[] = [];
  await consume('rewards', earlier);
  const { market, ann, bob } = await matchedPair();
  await settle(await server.staff(), market, 0);

  await expect(
    consumeSettledWagers(server.database, 'rewards', () => Promise.reject(new Error('died'))),
  ).rejects.toThrow('died');
  const [rewards, reports] = [[], []] as any[][];
  await Promise.all([consume('rewards', rewards), consume('rewards', rewards), consume('reports', reports)]);

  expect(rewards).toMatchObject([
    {
      playerId: ann.id,
      brandId: 'alpha',
      product: 'exchange',
      staked: wholeUnits(100),
      risked: wholeUnits(100),
      result: wholeUnits(200),
      commission: wholeUnits(10),
      isVoid: false,
    },
    { playerId: bob.id, risked: wholeUnits(200), result: wholeUnits(-200), commission: 0n },
  ]);
  expect(reports).toEqual([...earlier, ...rewards]);
});

test('migrations have one order, run once, and refuse a database from a newer version', async () => {
  expect(new Set(migrations.map(({ order }) => order)).size).toBe(migrations.length);
  await Promise.all([migrate(server.database, migrations), migrate(server.database, migrations)]);
  await expect(migrate(server.database, migrations.slice(1))).rejects.toThrow(/newer Pavilion/);
});
