import { type ChildProcess, spawn } from 'node:child_process';
import { tmpdir } from 'node:os';
import { end, freePort, printed } from './processes';

export interface RedisServer {
  readonly url: string;
  kill(): Promise<void>;
  start(): Promise<void>;
}

/** A server of our own on loopback. It stores nothing, so a restart empties it. */
export async function startRedis(): Promise<RedisServer> {
  const port = await freePort();
  let child: ChildProcess | undefined;
  const redis: RedisServer = {
    url: `redis://127.0.0.1:${port}`,
    kill: () => end(child, 'SIGKILL'),
    async start() {
      const address = ['--bind', '127.0.0.1', '--port', String(port)];
      const storage = ['--save', '', '--dbfilename', `pavilion-${port}.rdb`];
      child = spawn('redis-server', [...address, ...storage], { cwd: tmpdir() });
      await printed(child, /Ready to accept/);
    },
  };
  await redis.start();
  return redis;
}
