import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

async function auditAgainst(registry: RequestListener) {
  const server = createServer(registry).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const cache = mkdtempSync(join(tmpdir(), 'pavilion-npm-'));
  const env = {
    PATH: process.env.PATH,
    npm_config_registry: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    npm_config_cache: cache,
    npm_config_update_notifier: 'false',
  };
  return new Promise<{ status: unknown; output: string }>((done) =>
    execFile(process.execPath, ['--import=tsx', 'tools/package/audit.ts'], { env }, (error, stdout, stderr) =>
      done({ status: error?.code ?? 0, output: stdout + stderr }),
    ),
  ).finally(() => {
    server.close();
    rmSync(cache, { recursive: true });
  });
}

test('it reports what is bundled or installed, even indirectly, and not the tools', async () => {
  const shipped = ['fastify', 'find-my-way', 'hls.js', 'react-dom', 'sharp'];
  const advisories = [...shipped, 'jest', 'lighthouse'].map((name, id) => [
    name,
    [{ id, severity: 'high', title: 'A flaw', url: `https://example.test/${id}`, vulnerable_versions: '*' }],
  ]);
  const { status, output } = await auditAgainst((request, reply) =>
    request.url!.endsWith('/advisories/bulk')
      ? reply.end(JSON.stringify(Object.fromEntries(advisories)))
      : reply.writeHead(404).end('{}'),
  );
  expect([status, output.match(/^\S+(?= \(high\))/gm)]).toEqual([1, shipped]);
});

test('a registry that does not audit is a failure, not a clean result', async () => {
  expect(await auditAgainst((_request, reply) => reply.writeHead(405).end('{}'))).toEqual({
    status: 1,
    output: expect.stringContaining('Nothing was audited: 405'),
  });
});
