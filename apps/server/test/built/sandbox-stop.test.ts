import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import {
  eventually,
  freePort,
  POSTGRES_URL,
  scratchFolder,
  startBuiltServer,
} from '@pavilion/testing-server';

// It brings its own embedded database, so the run on PostgreSQL would only repeat it.
(POSTGRES_URL ? test.skip : test)(
  "the sandbox's win is paid as the server stops, or after a crash at its next start",
  async () => {
    const env = { DATA_DIR: scratchFolder(), PORT: String(await freePort()), SIMULATED_SPORTS: 'none' };
    let server = await startBuiltServer(['--sandbox-provider'], { env });
    try {
      const { token } = await server.visitor('aurora').ok('post', '/login/demo', {});
      const player = () => server.visitor('aurora').as(token);
      let tenths = 100_000;

      for (const [signal, next] of [
        ['SIGKILL', ['--sandbox-provider']],
        ['SIGTERM', []],
      ] as const) {
        let url = '';
        await eventually(async () => {
          ({ url } = await player().ok('post', '/providers/launch', { gameId: 'hub88:sandbox_wheel' }));
        });
        // The page never collects, so the last spin, which won, is unpaid.
        for (let won = 0; won === 0; tenths += won - 10) {
          const spin = await fetch(`${url}/play`, { method: 'POST', body: '{"stake":1,"choice":0}' });
          won = ((await spin.json()) as { tenths: number }).tenths;
        }
        await server.stop(signal);
        server = await startBuiltServer([...next], { env });
        await eventually(async () =>
          expect((await player().ok('get', '/profile')).wallet.cash).toBe(tenths / 10),
        );
      }
      expect(readdirSync(join(env.DATA_DIR, 'sandbox-rounds'))).toEqual([]);
    } finally {
      await server.stop();
      rmSync(env.DATA_DIR, { recursive: true });
    }
  },
  120_000,
);
