import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { type AddressInfo, connect } from 'node:net';
import { join } from 'node:path';
import { CHALLENGE_HEADER } from '@pavilion/contract/accounts';
import { PREVIEW } from '@pavilion/contract/site';
import { Client, NGINX, registeredPlayer, ROOT, startNginx, startTestServer } from '@pavilion/testing-server';
import { deposit } from '@pavilion/testing-server/cashier';

/** Stands in for both nodes. It answers with the headers that reached it, and keeps a socket's request waiting. */
const node = createServer((request, response) => {
  response.setHeader('content-type', 'application/json');
  if (request.url!.startsWith('/public/')) return;
  response.end(JSON.stringify({ data: request.headers }));
});
beforeAll(() => once(node.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => node.close().closeAllConnections());

async function withNginx<Result>(work: (port: number) => Promise<Result>, edit?: (file: string) => string) {
  const { port } = node.address() as AddressInfo;
  const nginx = await startNginx([port, port], edit);
  return work(nginx.port).finally(nginx.stop);
}

const received = (headers: Record<string, string>, edit?: (file: string) => string) =>
  withNginx(async (port) => (await new Client(port).get('/echo', headers)).data, edit);

const CLAIMS = {
  'cf-ipcountry': 'MT',
  'cloudfront-viewer-country': 'MT',
  'x-our-own-geo': 'MT',
  'x-forwarded-for': '198.51.100.1, 203.0.113.9',
  'x-forwarded-proto': 'https',
};
const edgeAt = (range: string) => (file: string) =>
  file.replace(/# set_real_ip_from .*/, `set_real_ip_from ${range};`);
const withCountry = (file: string) => file.replace('# edge $http', 'edge $http');

(NGINX ? describe : describe.skip)('deploy/nginx.conf', () => {
  test.each([
    ['as shipped', undefined],
    ['past an edge that is set up', (file: string) => withCountry(edgeAt('192.0.2.0/24')(file))],
  ])('hands on nothing that a visitor claims of themselves, %s', async (_name, edit) => {
    const headers = await received(CLAIMS, edit);
    expect(Object.values(headers)).not.toContain('MT');
    expect(headers).toMatchObject({ 'x-forwarded-for': '127.0.0.1', 'x-forwarded-proto': 'http' });
  });

  test('takes the address that a named edge saw, and its country only when told to', async () => {
    const fromEdge = await received(CLAIMS, edgeAt('127.0.0.1'));
    expect(fromEdge).toMatchObject({ 'x-forwarded-for': '203.0.113.9', 'x-forwarded-proto': 'https' });
    expect(Object.values(fromEdge)).not.toContain('MT');
    expect(await received(CLAIMS, (file) => withCountry(edgeAt('127.0.0.1')(file)))).toHaveProperty(
      'cf-ipcountry',
      'MT',
    );
  });

  test('hands on every header that the server reads', async () => {
    const named = ['libs/server', 'apps/server/src'].flatMap((folder) =>
      readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })
        .filter((file) => file.endsWith('.ts') && !/(^|\/)test\/|\.test\./.test(file))
        .flatMap((file) => [
          ...readFileSync(join(ROOT, folder, file), 'utf8').matchAll(/headers\['([a-z\d-]+)'\]/g),
        ])
        .map(([, name]) => name!),
    );
    expect(named).toContain('idempotency-key');
    const names = [
      // One is nginx's own to set, and the other is for development.
      ...named.filter((name) => name !== 'content-length' && name !== 'refererlocal'),
      ...[
        'authorization',
        'cookie',
        'origin',
        CHALLENGE_HEADER.toLowerCase(),
        PREVIEW.header,
        'x-hub88-signature',
      ],
      // What the libraries read for files, CORS and sockets.
      ...[
        'range',
        'cache-control',
        'if-range',
        'if-match',
        'if-none-match',
        'if-modified-since',
        'if-unmodified-since',
      ],
      ...[
        'access-control-request-headers',
        'access-control-request-method',
        'sec-websocket-key',
        'sec-websocket-version',
      ],
      ...['timestamp', 'nonce', 'signature'].map((part) => `binancepay-${part}`),
    ];
    const headers = Object.fromEntries(names.map((name) => [name, `the ${name}`]));
    expect(await received(headers)).toMatchObject(headers);
  });

  test('holds more than a thousand sockets from one address', () =>
    withNginx(async (port) => {
      const sockets = [];
      try {
        for (let count = 0; count < 1100; count++) {
          const socket = connect(port, '127.0.0.1');
          sockets.push(socket);
          socket.write('GET /public/ HTTP/1.1\r\nHost: localhost\r\n\r\n');
          await once(node, 'request', { signal: AbortSignal.timeout(10_000) });
        }
        expect((await new Client(port).get('/echo')).status).toBe(200);
      } finally {
        for (const socket of sockets) socket.destroy();
      }
    }));

  test('carries a form, both kinds of socket and a preflight to the real server', async () => {
    const server = await startTestServer();
    const nginx = await startNginx([server.port, server.port]);
    try {
      const player = new Client(nginx.port, 'alpha', (await registeredPlayer(server)).token);
      expect((await deposit(player)).status).toBe(200);
      for (const transport of ['websocket', 'polling']) (await player.socket('/', transport)).close();
      const { headers } = await player.send('OPTIONS', '/api/login', undefined, {
        origin: server.url('alpha'),
        'access-control-request-method': 'POST',
        'access-control-request-headers': 'authorization',
      });
      expect(headers['access-control-allow-headers']).toBe('authorization');
    } finally {
      await nginx.stop();
      await server.stop();
    }
  });
});
