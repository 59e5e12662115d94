import { cpSync } from 'node:fs';
import { join } from 'node:path';
import type { SeedPair } from '@pavilion/contract/casino';
import { createNode, jsonCall, runCommand, scratchDisk } from '@pavilion/stack';
import { ask, LIGHT_FEED } from './support';

test('`db retire-seeds` takes the seed of a copied data folder out of use', async () => {
  const disk = scratchDisk();
  const [original, copy] = [{ DATA_DIR: join(disk.folder, 'a') }, { DATA_DIR: join(disk.folder, 'b') }];
  const brief = (settings: typeof copy) => createNode({ ...LIGHT_FEED, ...settings }, [], { isBrief: true });
  const [first, second] = [await brief(original), await brief(copy)];
  try {
    await first.start();
    const { token } = (await ask<{ token: string }>(first.port, jsonCall('/login/demo', {}))).data;
    const seeds = { method: 'GET', path: '/casino/seeds', headers: { authorization: token } } as const;
    const { serverSeedHash, nextServerSeedHash } = (await ask<SeedPair>(first.port, seeds)).data;
    await first.stop();

    cpSync(original.DATA_DIR, copy.DATA_DIR, { recursive: true });
    expect(runCommand(copy, 'db', 'retire-seeds')).toMatchObject({ ok: true });
    await second.start();
    const pair = (await ask<SeedPair>(second.port, seeds)).data;
    expect(pair.previous).toMatchObject({ serverSeedHash });
    expect([serverSeedHash, nextServerSeedHash]).not.toContain(pair.serverSeedHash);
  } finally {
    for (const node of [first, second]) await node.stop('SIGKILL');
    disk.remove();
  }
}, 120_000);
