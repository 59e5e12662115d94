import {
  ADMIN_PASSWORD,
  bet,
  Client,
  NGINX,
  runPavilion,
  startCluster,
  TEST_DATABASE_URL,
  TEST_REDIS_URL,
} from '@pavilion/testing-server';
import { exchangePage, watchForTrouble } from './exchange/exchange-page';
import { expect, signInAsDemo, test as base } from './support/fixtures';

const test = base.extend<{ cluster: Awaited<ReturnType<typeof startCluster>> }>({
  cluster: async ({ context }, use) => {
    const cluster = await startCluster();
    await use(cluster);
    for (const page of context.pages()) await page.goto('about:blank');
    await cluster.stop();
  },
});

test.skip(
  !TEST_DATABASE_URL || !TEST_REDIS_URL || !NGINX,
  'It needs TEST_DATABASE_URL, TEST_REDIS_URL and nginx.',
);

test('an order is matched from another node, and betting goes on when its own is killed', async ({
  page,
  cluster,
}) => {
  const door = new Client(cluster.port);
  const staff = door.as(
    (await door.ok('post', '/admin/login', { username: 'admin', password: ADMIN_PASSWORD })).token,
  );
  const { gameId, markets } = await staff.ok('post', '/admin/matches', {
    sportId: 4,
    name: 'North v South',
    startsAt: new Date(Date.now() + 3_600_000).toISOString(),
    markets: [{ kind: 'match_odds', name: 'Match Odds', runners: ['North', 'South'] }],
  });
  const { token } = await door.ok('post', '/login/demo');
  await bet(door.as(token), markets[0], 0, 'lay', 2, 40);

  const site = exchangePage(page);
  await signInAsDemo(page, `http://localhost:${cluster.port}`);
  await page.goto(`http://localhost:${cluster.port}/exchange/${gameId}`);
  const trouble = watchForTrouble(page);
  await site.back100('North');
  await expect(site.exposure).toContainText('100.00');

  const sockets = await Promise.all(cluster.nodes.map((node) => node.metric('pavilion_sockets')));
  expect(sockets.filter(Boolean), 'the sockets of one address are on one node').toHaveLength(1);
  const [own, other] = sockets[0] ? cluster.nodes : cluster.nodes.toReversed();
  const rival = other!.visitor().as(token);
  await expect(site.bestPrice('Lay', 'North')).toContainText('60');
  await bet(rival, markets[0], 0, 'lay', 2, 60);
  await expect(page.getByText(/^100\.00 matched at/)).toBeVisible();

  await own!.stop('SIGKILL');
  await bet(rival, markets[0], 1, 'lay', 3, 100);
  await site.back100('South');
  await expect(site.balance).toContainText('10,000.00');
  await staff.ok('post', `/admin/markets/${markets[0].marketId}/settle`, {
    winners: [markets[0].runners[1].selectionId],
  });
  await expect(site.balance).toContainText('10,095.00');

  const polling = await door.as(token).socket('/', 'polling');
  expect(await polling.emitWithAck('get:balance')).toMatchObject({ data: { balance: 9900 } });
  polling.close();
  expect(trouble).toEqual([]);
  expect((await runPavilion(['ledger', 'audit'], { env: cluster.env })).status).toBe(0);
});
