import { startTestServer, testBrand, type TestServer } from '@pavilion/testing-server';

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer({ brands: [testBrand('alpha', { name: 'Étoile Club' })] });
  const game = (gameId, name, provider, category) => ({ gameId, name, provider, category, path: '/play' });
  await server.services.casino.catalogue.replaceGames({ source: 'test', brandId: 'alpha' }, [
    game('test:canyon', 'Copper Canyon', 'North Studio', 'slot'),
    game('test:wheel', 'Speed Roulette', 'South Studio', 'live'),
    game('test:poker', 'Three Card Poker', 'South Studio', 'table'),
  ]);
});
afterAll(() => server.stop());

async function found(query: Record<string, string>): Promise<string[]> {
  const { items } = await server.visitor('alpha').ok('get', `/casino/games?${new URLSearchParams(query)}`);
  return items.map(({ gameId }) => gameId).sort();
}

const SLOTS = ['pearl-reef', 'sun-temple', 'test:canyon'];
const LIVE = ['andar-bahar', 'baccarat', 'dragon-tiger', 'live-roulette', 'teen-patti', 'test:wheel'];
const TABLES = ['blackjack', 'roulette', 'test:poker'];

test.each([
  ['slots', SLOTS],
  ['Machine à sous', SLOTS],
  ['tragaperras', SLOTS],
  ['live', LIVE],
  ['en direct', LIVE],
  ['dal vivo', LIVE],
  ['jeux de table', TABLES],
  ['juegos de mesa', TABLES],
  ['originaux', ['dice', 'jet', 'keno', 'limbo', 'mines', 'plinko']],
  ['south', ['test:poker', 'test:wheel']],
  ['south ruleta', ['test:wheel']],
  ['etoile slot', ['pearl-reef', 'sun-temple']],
  ['dés', ['dice']],
])('"%s" finds its games', async (search, games) => {
  expect(await found({ search })).toEqual(games);
});

test("the brand's name finds all our own games, and no others", async () => {
  expect(await found({ search: 'Étoile Club' })).toEqual(await found({ provider: 'house' }));
});

test('a VIP table is on the VIP tab and in a search for it, and is no second tile elsewhere', async () => {
  const vip = (ids: string[]) => ids.filter((id) => id.endsWith('-vip'));
  expect(vip(await found({ list: 'vip' }))).toHaveLength(7);
  for (const list of ['top', 'games', 'live', 'own']) expect(vip(await found({ list }))).toEqual([]);
  expect(await found({ search: 'baccara VIP' })).toEqual(['baccarat-vip']);
});
