import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { chmodSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { delimiter, join } from 'node:path';
import { openOnServer } from '@pavilion/testing-database';
import { ROOT, scratchFolder, startBuiltServer } from './built';
import { Client, eventually } from './client';
import { ADMIN_PASSWORD } from './test-server';

export const { TEST_DATABASE_URL, TEST_REDIS_URL } = process.env;

export const NGINX = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin']
  .map((folder) => join(folder, 'nginx'))
  .find((file) => existsSync(file));

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Runs deploy's two nginx files as they are shipped, but for the three ports, the count of workers and any edit. */
export async function startNginx(nodePorts: number[], edit = (file: string) => file) {
  const [port, folder] = [await freePort(), scratchFolder()];
  chmodSync(folder, 0o755);
  const example = edit(readFileSync(join(ROOT, 'deploy/nginx.conf'), 'utf8'))
    .replace(/:420([12])\b/g, (_, node) => `:${nodePorts[node - 1]}`)
    .replace('listen 8080', `listen 127.0.0.1:${port}`);
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${kind};`,
  );
  const main = readFileSync(join(ROOT, 'deploy/nginx-main.conf'), 'utf8').replace(
    'worker_processes auto',
    'worker_processes 1',
  );
  mkdirSync(join(folder, 'conf.d'));
  writeFileSync(join(folder, 'conf.d/default.conf'), `access_log off; ${scratch.join('')}\n${example}`);
  writeFileSync(join(folder, 'nginx.conf'), `daemon off; pid nginx.pid;\n${main}`);
  const nginx = spawn(NGINX!, ['-p', folder, '-c', 'nginx.conf', '-e', 'errors.log'], {
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  const exited = once(nginx, 'exit');
  const stop = async () => {
    nginx.kill();
    await exited;
    rmSync(folder, { recursive: true, force: true });
  };
  await eventually(() => new Client(port).ok('get', '/health')).catch((error) =>
    stop().then(() => Promise.reject(error)),
  );
  return { port, stop };
}

/** Two processes of the built server, started together on a new database, behind nginx. */
export async function startCluster() {
  const database = await openOnServer(TEST_DATABASE_URL!);
  const env = {
    DATABASE_URL: database.url,
    REDIS_URL: TEST_REDIS_URL,
    REDIS_PREFIX: randomUUID(),
    TRUST_PROXY: '127.0.0.1',
    ADMIN_PASSWORD,
  };
  const stops: (() => Promise<unknown>)[] = [() => database.close()];
  const stop = async () => {
    for (const each of stops.splice(0).reverse()) await each();
  };

  async function startNode() {
    const metricsPort = await freePort();
    const node = await startBuiltServer([], { env: { ...env, METRICS_PORT: String(metricsPort) } });
    stops.push(() => node.stop());
    async function metric(name: string) {
      const { body } = await new Client(metricsPort).send('GET', '/metrics');
      return Number(new RegExp(`^${name} (.+)`, 'm').exec(body)![1]);
    }
    return { ...node, metric };
  }

  try {
    const starts = [startNode(), startNode()];
    await Promise.allSettled(starts);
    const nodes = await Promise.all(starts);
    const nginx = await startNginx(nodes.map(({ port }) => port));
    stops.push(nginx.stop);
    return { nodes, port: nginx.port, env, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
