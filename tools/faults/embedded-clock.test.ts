import type { SharedState } from '@pavilion/contract/casino';
import { createNode, createSteppedClock, jsonCall, runCommand, scratchDisk } from '@pavilion/stack';
import { ask, LIGHT_FEED, until } from './support';

const MINUTE = 60_000;

test('Jet and the feeds go on through a step back, a restart, a sleep and the undoing of a leap', async () => {
  const [disk, clock] = [scratchDisk(), createSteppedClock()];
  const node = await createNode(
    { ...LIGHT_FEED, ...clock.settings, DATA_DIR: disk.folder },
    ['--speed', '10'],
    {
      isBrief: true,
    },
  );
  const read = <Data>(path: string) => ask<Data>(node.port, { method: 'GET', path });
  const jet = async () => (await read<SharedState>('/casino/shared/jet')).data;
  let latest = 0;

  async function expectLife() {
    const { now } = await jet();
    expect(now).toBeGreaterThan(latest);
    await ask(node.port, jsonCall('/casino/shared/jet/watch', {}));
    await until(async () => (await jet()).round !== null);
    const [round, matches] = [JSON.stringify((await jet()).round), (await read('/bet/matches')).text];
    await until(async () => (await read('/bet/matches')).text !== matches);
    // A long flight is alive too, though its round stays the same.
    await until(async () => {
      const state = await jet();
      return JSON.stringify(state.round) !== round || state.round?.phase === 'running';
    });
    latest = (await jet()).now;
  }

  try {
    await node.start();
    await ask(node.port, jsonCall('/casino/shared/jet/watch', {}));
    latest = (await jet()).now;
    await clock.step(-10 * MINUTE);
    await expectLife();

    await node.stop('SIGKILL');
    await clock.step(-10 * MINUTE);
    await node.start();
    await expectLife();

    await clock.step(80 * MINUTE);
    await until(async () => (await jet()).now > latest + 59 * MINUTE);
    await expectLife();
    expect(node.log()).not.toContain('"level":"error"');

    await clock.step(-60 * MINUTE);
    await until(() => node.log().includes('db reset-clock'));
    const resetClock = () => runCommand({ ...clock.settings, DATA_DIR: disk.folder }, 'db', 'reset-clock');
    expect(resetClock().ok).toBe(false);
    await node.stop('SIGKILL');
    expect(resetClock()).toMatchObject({
      ok: true,
      output: expect.stringMatching(/goes back by 3[56]\d\d s/),
    });
    await node.start();
    expect(Math.abs((await jet()).now - Date.now())).toBeLessThan(MINUTE);
    latest = 0;
    await expectLife();
  } finally {
    await node.stop('SIGKILL');
    clock.remove();
    disk.remove();
  }
}, 120_000);
