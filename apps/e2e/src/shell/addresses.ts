import { GAME_IDS } from '@pavilion/contract/games';
import type { TestServer } from '@pavilion/testing-server';
import { sessionOn } from './session';

type Samples = (server: TestServer, brand: string) => Promise<unknown[]> | unknown[];

/** Real values for each route that has a parameter. */
const SAMPLES: Record<string, Samples> = {
  '*': () => ['/nowhere'],
  '/deposit/:gateway': () => ['m_binance_tron'],
  '/spmsports/:category': () => ['esports', 'virtual'],
  '/sports/:provider': () => ['betby'],
  '/play/:gameId': () => ['hub88:sandbox_wheel'],
  '/casino/:gameId': () => GAME_IDS,
  '/bonus/:bonusId': async (server, brand) => {
    const player = server.visitor(brand).as((await sessionOn(server, brand)).token);
    await player.post('/bonus/claims', { code: 'STARTER' });
    const [claim] = (await player.ok('get', '/bonus/claims')).items;
    return [claim.id, 'WELCOME'];
  },
  '/messages/:id': async (server, brand) => {
    const player = server.visitor(brand).as((await sessionOn(server, brand)).token);
    return [(await player.ok('post', '/contact/player', { topic: 'bet', message: 'Why did it lapse?' })).id];
  },
  '/conversation/:id': () => ['1#incomplete'],
  '/sportsbook2/:gameId': async (server, brand) => {
    const matches: { eventKey: string; hasBuilder?: true }[] = await server
      .visitor(brand)
      .ok('get', '/sportsbook/matches');
    return [
      (matches.find(({ hasBuilder }) => hasBuilder) ?? matches[0])?.eventKey.replace('match-', '') ?? 1,
    ];
  },
  '/results/:gameId': async (server, brand) => {
    const [{ gameId, markets }] = await server.visitor(brand).ok('get', '/bet/matches?inPlay=true&sportId=4');
    return [
      `${gameId}?market=${markets.find(({ kind }: { kind: string }) => kind === 'fancy').marketId}`,
      `${gameId}?tab=scorecard`,
    ];
  },
  '/exchange/:gameId': async (server, brand) => {
    const matches: { gameId: number; sportId: number }[] = await server
      .visitor(brand)
      .ok('get', '/bet/matches?inPlay=true');
    return [...new Map(matches.map(({ sportId, gameId }) => [sportId, gameId])).values()];
  },
};

const PARAMETER = /[:*].*/;

/** The addresses at which a route is tried. A new route with a parameter fails until it has samples here. */
export async function addressesOf(path: string, server: TestServer, brand: string) {
  if (!PARAMETER.test(path)) return [path];
  const values = (await SAMPLES[path]?.(server, brand)) ?? [];
  if (values.length === 0) throw new Error(`There is no sample address for ${path}`);
  return values.map((value) => path.replace(PARAMETER, String(value)));
}
