import { generateKeyPairSync, randomUUID, sign, verify } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { Client, type Player, type TestServer } from '.';

export const UNIT = 100_000;

export const newKeys = (modulusLength = 2048) =>
  generateKeyPairSync('rsa', {
    modulusLength,
    publicKeyEncoding: { type: 'spki', format: 'pem' },
    privateKeyEncoding: { type: 'pkcs8', format: 'pem' },
  });

export const hubKeys = newKeys();
export const operatorKeys = newKeys();

export const signed = (body: string, key = hubKeys.privateKey) => ({
  'X-Hub88-Signature': sign('RSA-SHA256', Buffer.from(body), key).toString('base64'),
});

/** Hub88's side of the protocol on a loopback port. It shares no code with the adapter. */
export async function startHub() {
  const calls: { path: string; body: any }[] = [];
  /** What the next calls get in place of their answer: a status, or silence. */
  const faults: (number | 'silence')[] = [];
  const files = new Map<string, Buffer>();
  const state = {
    gameOrigin: 'https://eu.games.example',
    games: [
      { game_code: 'reels', name: 'Reels', product: 'Studio', category: 'Video Slots', enabled: true },
      { game_code: 'dealer', name: 'VIP Dealer', product: 'Studio', category: 'Live Baccarat' },
      { game_code: 'book', name: 'Book', product: 'Odds Co', category: 'Other' },
    ] as unknown[],
  };
  const http = createServer(async (request, response) => {
    const path = request.url!.replace('/operator/generic/v2', '');
    const bytes = await buffer(request);
    calls.push({ path, body: JSON.parse(bytes.toString() || '{}') });
    if (request.method === 'GET') return response.writeHead(files.has(path) ? 200 : 404).end(files.get(path));
    const signature = Buffer.from(String(request.headers['x-hub88-signature']), 'base64');
    const fault = verify('RSA-SHA256', bytes, operatorKeys.publicKey, signature) ? faults.shift() : 401;
    if (fault === 'silence') return;
    if (fault) return response.writeHead(fault).end('{"error":"no"}');
    response.end(JSON.stringify(path === '/game/list' ? state.games : { url: `${state.gameOrigin}/play` }));
  });
  await once(http.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(http.address() as AddressInfo).port}`;
  const env = {
    HUB88_URL: url,
    HUB88_OPERATOR_ID: '7',
    HUB88_PRIVATE_KEY: operatorKeys.privateKey,
    HUB88_PUBLIC_KEY: hubKeys.publicKey,
    HUB88_FRAME_ORIGINS: 'https://*.games.example',
    HUB88_IMAGE_ORIGINS: url,
    HUB88_PLAY_CURRENCY: 'EUR',
    PROVIDER_SPORTSBOOKS: 'betby=hub88:book',
  };
  const callsTo = (path: string) => calls.filter((call) => call.path === path).map(({ body }) => body);
  return { url, env, state, faults, files, callsTo, close: () => http.close().closeAllConnections() };
}

export type Hub = Awaited<ReturnType<typeof startHub>>;

/** Launches a game, and gives the wallet calls that Hub88 could then make. Amounts are in whole units. */
export async function seat(server: TestServer, hub: Hub, player: Player, game_code = 'reels') {
  await player.ok('post', '/providers/launch', { gameId: `hub88:${game_code}` });
  const { user, token, currency } = hub.callsTo('/game/url').at(-1);
  const base = { user, token, currency, game_code };

  async function send(path: string, fields: object = {}, port = server.port) {
    const request_uuid = randomUUID();
    const body = JSON.stringify({ ...base, request_uuid, ...fields });
    const answer = await new Client(port).postRaw(`/providers/hub88${path}`, body, signed(body));
    if (answer.status !== 200 || answer.body.request_uuid !== request_uuid)
      throw new Error(`${path} answered ${answer.status}: ${JSON.stringify(answer.body)}`);
    return answer.body;
  }
  const move = (kind: string, fields: object) => {
    const call = { transaction_uuid: randomUUID() as string, ...fields };
    return {
      id: call.transaction_uuid,
      /** Gives the status without its prefix. */
      send: async (changes: object = {}, port?: number): Promise<string> =>
        (await send(`/transaction/${kind}`, { ...call, ...changes }, port)).status.replace(
          /^RS_(ERROR_)?/,
          '',
        ),
    };
  };
  return {
    base,
    send,
    balance: async () => (await server.services.ledger.walletState(player.id)).balance,
    bet: (units: number, fields: object = {}) =>
      move('bet', { amount: units * UNIT, round: randomUUID(), round_closed: false, ...fields }),
    win: (bet: { id: string | null }, units: number, fields: object = {}) =>
      move('win', {
        amount: units * UNIT,
        reference_transaction_uuid: bet.id,
        round_closed: true,
        ...fields,
      }),
    rollback: (call: { id: string }) => move('rollback', { reference_transaction_uuid: call.id }),
  };
}
