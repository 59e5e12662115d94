import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { inspect } from 'node:util';
import { callOut } from '../src';

type Answer = (response: ServerResponse) => unknown;
const reply =
  (status: number, body = '', headers = {}): Answer =>
  (response) =>
    response.writeHead(status, headers).end(body);
const hangUp: Answer = (response) => response.destroy();
const stall: Answer = (response) => response.writeHead(200).write('{');

let answers: Answer[];
let received: { headers: IncomingHttpHeaders; body: string; closed: Promise<unknown> }[];

const loopback = createServer(async (request, response) => {
  received.push({ headers: request.headers, body: await text(request), closed: once(response, 'close') });
  answers.shift()!(response);
});
beforeAll(() => once(loopback.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => void loopback.close().closeAllConnections());

function serving(...script: Answer[]) {
  [answers, received] = [script, []];
  return `http://127.0.0.1:${(loopback.address() as AddressInfo).port}/?key=s3cret`;
}

const repeat = { tries: 3, pauseMs: 1 };

it('answers with any status, and sends once unless told that a repeat is safe', async () => {
  expect(await callOut(serving(reply(200, '{"a":1}')))).toMatchObject({ status: 200, json: { a: 1 } });
  expect(await callOut(serving(reply(204)))).toMatchObject({ status: 204, json: undefined });
  expect(await callOut(serving(reply(503, '<html>'), reply(200)))).toMatchObject({ status: 503 });
  await expect(callOut(serving(hangUp, reply(200)), { method: 'POST', body: 'once' })).rejects.toThrow();
  expect(received).toHaveLength(1);
});

it('follows no redirect', async () => {
  const url = serving(reply(307, '', { location: '/elsewhere' }), reply(200));
  expect((await callOut(url, { repeat })).status).toBe(307);
  expect(received).toHaveLength(1);
});

it('repeats the same bytes under fresh headers, and answers with the last reply', async () => {
  const body = '{ "name" : "é" }\n';
  let nonce = 0;
  const url = serving(hangUp, reply(429, '', { 'retry-after': '3600' }), reply(599, '"last"'), reply(200));
  const headersOfTry = () => ({ nonce: String(++nonce) });
  expect((await callOut(url, { method: 'POST', body, headersOfTry, repeat })).json).toBe('last');
  expect(received.map((each) => [each.headers['nonce'], each.headers['content-length'], each.body])).toEqual(
    ['1', '2', '3'].map((sent) => [sent, String(Buffer.byteLength(body)), body]),
  );
});

it('does not repeat a refusal, nor a rate limit without a pause', async () => {
  expect((await callOut(serving(reply(400), reply(200)), { repeat })).status).toBe(400);
  const atOnce = { tries: 2, pauseMs: 0 };
  expect((await callOut(serving(reply(429), reply(200)), { repeat: atOnce })).status).toBe(429);
  expect((await callOut(serving(reply(500), reply(200)), { repeat: atOnce })).status).toBe(200);
});

it('bounds a reply in size and in time, to its last byte', async () => {
  expect((await callOut(serving(reply(200, '1234')), { maxBytes: 4 })).json).toBe(1234);
  await expect(callOut(serving(reply(200, '12345')), { maxBytes: 4 })).rejects.toThrow('larger than 4 bytes');
  await expect(callOut(serving(stall), { timeoutMs: 200 })).rejects.toThrow('timeout');
  await Promise.all(received.map(({ closed }) => closed));
});

it.each([
  ['a reply', stall],
  ['the next try', reply(503)],
])('stops waiting for %s when told to', async (_name, answer) => {
  const stop = new AbortController();
  const url = serving((response) => {
    answer(response);
    setTimeout(() => stop.abort(), 20);
  });
  const patient = { timeoutMs: 3_600_000, repeat: { tries: 2, pauseMs: 3_600_000 } };
  await expect(callOut(url, { ...patient, signal: stop.signal })).rejects.toThrow();
  await received[0]!.closed;
  expect(received).toHaveLength(1);
});

it('keeps the address and the headers out of its errors', async () => {
  for (const call of [
    () => callOut(serving(hangUp)),
    () => callOut(serving().replace('//', '//user:s3cret@')),
    () => callOut(serving(), { headers: { authorization: 's3cret\nkey' } }),
    () => callOut(serving(stall), { timeoutMs: 20 }),
  ]) {
    const shown = await call().then(() => 'answered', inspect);
    expect(shown).toMatch(/Error/);
    expect(shown).not.toContain('s3cret');
  }
});
