import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import type { Match } from '@pavilion/contract/matches';

const BRANDS = ['aurora', 'crease', 'riviera'];
const START_TIMEOUT_MS = 120_000;

async function useServer(origin: string): Promise<void> {
  // `fetch` would not let us set Host, by which the server tells the brand.
  async function getText(path: string, brand = 'aurora'): Promise<string> {
    const [reply] = (await once(
      get(origin + path, { headers: { host: `${brand}.localhost` } }),
      'response',
    )) as [IncomingMessage];
    assert.equal(reply.statusCode, 200, `${path} of ${brand} answered ${reply.statusCode}`);
    return text(reply);
  }
  async function post<Data>(path: string, token = '', body = {}): Promise<Data> {
    const headers = { authorization: token, 'content-type': 'application/json' };
    const reply = await fetch(`${origin}/api${path}`, {
      method: 'POST',
      headers,
      body: JSON.stringify(body),
    });
    const answer = await reply.text();
    assert.equal(reply.status, 200, `${path} answered ${answer}`);
    return (JSON.parse(answer) as { data: Data }).data;
  }

  for (const brand of BRANDS) {
    const page = await getText('/', brand);
    assert.match(page, new RegExp(`<title>[^<]*${brand}`, 'i'), `${brand} is not served`);
    const [, script = ''] = /src="([^"]+\.js)"/.exec(page) ?? [];
    assert.match(await getText(script, brand), /import/);
  }
  assert.match(await getText('/backoffice/'), /back office/i);

  const { token } = await post<{ token: string }>('/login/demo');
  const { data: matches } = JSON.parse(await getText('/api/bet/matches?inPlay=false')) as { data: Match[] };
  const market = matches
    .flatMap(({ markets }) => markets)
    .find(({ kind, status }) => kind === 'match_odds' && status === 'open');
  const selectionId = market?.runners[0]?.selectionId;
  await post('/bet/match/odds', token, {
    marketId: market?.marketId,
    selectionId,
    type: 'back',
    odds: 1.01,
    stake: 10,
  });
  assert.deepEqual(await post('/bet/exposure/amount', token), { exposureAmount: 10 });
}

/** Starts the `pavilion` that is installed in a folder, opens each brand, places a bet and audits the books. */
export async function tryInstallation(folder: string): Promise<void> {
  const command = join(folder, 'node_modules/.bin/pavilion');
  const options = { cwd: folder, env: { PATH: process.env['PATH'], PORT: '0', LOG_LEVEL: 'warn' } };
  const server = spawn(command, ['start'], {
    ...options,
    stdio: ['ignore', 'pipe', 'inherit'],
    timeout: START_TIMEOUT_MS,
  });
  const exited = once(server, 'exit');
  try {
    let printed = '';
    const port = await new Promise<string>((ready, fail) => {
      server.stdout.on('data', (chunk) => {
        const [, found] = /localhost:(\d+)\D/.exec((printed += chunk)) ?? [];
        if (found) ready(found);
      });
      exited.then(() => fail(new Error('The server did not start.')), fail);
    });
    await useServer(`http://127.0.0.1:${port}`);
  } finally {
    server.kill();
    await exited;
  }
  assert.equal(spawnSync(command, ['ledger', 'audit'], { ...options, stdio: 'inherit' }).status, 0);
}
