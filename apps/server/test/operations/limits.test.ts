import { connect } from 'node:net';
import { Client, eventually, freePort, startTestServer, type TestServer } from '@pavilion/testing-server';

let server: TestServer;
let metricsPort: number;
beforeAll(async () => {
  metricsPort = await freePort();
  server = await startTestServer({
    env: { REQUESTS_PER_MINUTE: '200', MAX_OPEN_REQUESTS: '3', METRICS_PORT: String(metricsPort) },
  });
});
afterEach(() => server.clock.jump(60_000));
afterAll(() => server.stop());

const metrics = async (): Promise<string> => (await new Client(metricsPort).send('GET', '/metrics')).body;
const expectMetric = (line: string) =>
  eventually(async () => expect(await metrics()).toContain(`\n${line}\n`));

test('every reply has its own request id', async () => {
  const replies = [await server.visitor().get('/health'), await server.visitor().get('/profile')];
  const ids = replies.map(({ headers }) => headers['x-request-id']);
  expect(ids).toEqual([expect.stringMatching(/^[\da-f-]{36}$/), expect.stringMatching(/^[\da-f-]{36}$/)]);
  expect(ids[0]).not.toBe(ids[1]);
});

test('metrics count requests by route, and are not on the public port', async () => {
  await server.visitor().get('/getBanners?secret=1');
  await expectMetric('pavilion_request_seconds_count{method="GET",route="/api/getBanners",status="200"} 1');
  for (const path of ['/metrics', '/api/metrics'])
    expect((await server.visitor().send('GET', path)).status).toBe(404);
});

test('an address over its rate is refused until the minute ends, and probes never are', async () => {
  const codes = [];
  for (let count = 0; count < 201; count++) codes.push((await server.visitor().get('/getAppDetails')).code);
  expect(codes).toEqual([...Array(200).fill(undefined), 'RATE_LIMITED']);
  for (const probe of ['/health', '/live']) expect((await server.visitor().get(probe)).status).toBe(200);
  await server.clock.jump(60_000);
  expect((await server.visitor().get('/getAppDetails')).status).toBe(200);
});

test('a full node sheds requests with 503, and takes them again once there is room', async () => {
  const unfinished = Array.from({ length: 3 }, () => connect(server.port, '127.0.0.1'));
  for (const socket of unfinished)
    socket.write(
      'POST /api/login HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\nContent-Length: 50\r\n\r\n{',
    );
  await expectMetric('pavilion_open_requests 3');
  expect(await server.visitor().get('/getAppDetails')).toMatchObject({ status: 503, code: 'TRY_AGAIN' });

  for (const socket of unfinished) socket.destroy();
  await expectMetric('pavilion_open_requests 0');
  expect((await server.visitor().get('/getAppDetails')).status).toBe(200);
});

test('a socket that stops reading is cut off, and one that reads is not', async () => {
  // One that polls, joins the namespace, and never asks for its messages.
  const [slow, polling] = [server.visitor('alpha'), '/public/?EIO=4&transport=polling'];
  const { sid } = JSON.parse((await slow.send('GET', polling)).body.slice(1));
  await slow.send('POST', `${polling}&sid=${sid}`, '40/prices,', { 'content-type': 'text/plain' });
  const quick = await server.visitor('alpha').socket('/prices');
  await expectMetric('pavilion_sockets 2');

  const payload = { channel: 'test', payload: 'x'.repeat(4000) };
  for (let burst = 1; burst <= 50 && (await metrics()).includes('pavilion_sockets 2'); burst++) {
    for (let count = 0; count < 200; count++)
      server.pavilion.platform.push.toVisitors({ brandId: 'alpha' }, 'channel_message', payload);
    await eventually(() => expect(quick.heard('channel_message')).toHaveLength(burst * 200));
  }
  await expectMetric('pavilion_sockets 1');
  expect(quick.connected).toBe(true);
  quick.close();
});
