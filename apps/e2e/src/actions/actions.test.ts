import { readdirSync } from 'node:fs';
import { routes } from '@pavilion/contract/routes';
import { watchForFaults } from '../shell/pages';
import { expect } from '../support/fixtures';
import { closeWarmTab, test } from '../support/warm-tab';
import { carryOut, catchNextPost, doubleTap, isPostTo } from './network';
import type { Action, Scene, Stage } from './row';

const actions: Action[] = [];
for (const file of readdirSync(new URL('rows', import.meta.url)))
  actions.push(...(await import(`./rows/${file}`)).actions);

const committing = actions.map(({ route }) => route);
const DECIDES = /^\/admin\/[\w-]+\/:id\/(approve|decline|revoke|end|close|review|settle|resettle)$/;
/** For operators' scripts: no screen calls it. */
const SCREENLESS = ['/admin/reviews/:id/close'];

test('every route that stakes, moves money or decides a request is listed', () => {
  const unlisted = Object.values(routes)
    .filter((route) => 'idempotent' in route || DECIDES.test(route.path))
    .map(({ path }) => path)
    .filter((path) => !committing.includes(path) && !SCREENLESS.includes(path));
  expect(unlisted).toEqual([]);
});

const TRIALS_IN_TURN = ['lost reply', 'reload'];

/** Every route meets every trial. Further games on one meet the double tap and take the rest in turn, unless the run is full. */
function isTried(title: string, action: Action): boolean {
  const turn = actions.filter(({ route }) => route === action.route).indexOf(action);
  if (process.env.PAVILION_FULL || turn === 0 || !action.route.startsWith('/casino/')) return true;
  return ['double tap', TRIALS_IN_TURN[turn % TRIALS_IN_TURN.length]!].some((trial) => title.includes(trial));
}

function trial(title: string, action: Action, run: (scene: Scene, stage: Stage) => Promise<void>) {
  if (!isTried(title, action)) return;
  test(`${action.name}: ${title}`, async ({ page, server, ownServer }) => {
    const stage = { page, server, ownServer };
    const faults = watchForFaults(page);
    const scene = await action.arrange(stage);
    expect(await scene.timesDone()).toBe(0);
    await run(scene, stage);
    expect(faults).toEqual([]);
  });
}

test.describe.configure({ mode: 'parallel' });
// With no animation the next button is there soonest.
test.use({ contextOptions: { reducedMotion: 'reduce' } });
test.afterAll(closeWarmTab);

test.describe('a trial finds nothing that the last one left in the tab', () => {
  test.describe.configure({ mode: 'default' });
  for (const turn of ['first', 'second'])
    test(turn, async ({ page, server }) => {
      await page.goto(`${server.url()}/api/live`);
      const left = await page.evaluate(() => [localStorage.length, sessionStorage.length, document.cookie]);
      expect(left).toEqual([0, 0, '']);
      await page.addInitScript(() => (localStorage.a = sessionStorage.a = document.cookie = 'a=1'));
      await page.reload();
      await page.route('**/api/live', (route) => route.abort());
    });
});

for (const action of actions) {
  if (!action.eachTapCounts)
    trial('a double tap does it once, and nothing else', action, async (scene, { page }) => {
      const sent: string[] = [];
      page.on('request', (request) => {
        const path = committing.find((each) => isPostTo(each, request));
        if (path) sent.push(path);
      });
      await doubleTap(scene.button);
      await scene.expectDone();
      expect(await scene.timesDone()).toBe(1);
      expect(sent).toEqual([action.route]);
    });

  trial('after a lost reply the screen says that it was done', action, async (scene, { page }) => {
    const { caught } = await catchNextPost(page, action.route);
    await scene.button.click();
    await carryOut(await caught);
    await (await caught).abort();
    await scene.expectDone();
    expect(await scene.timesDone()).toBe(1);
  });

  trial('after a reload in place of the reply the screen shows it', action, async (scene, { page }) => {
    const { caught } = await catchNextPost(page, action.route);
    await scene.button.click();
    await carryOut(await caught);
    await page.reload();
    await (scene.expectAfterReload ?? scene.expectDone)();
    expect(await scene.timesDone()).toBe(1);
  });

  if (action.cannotChange) continue;
  trial('it is refused if what the user saw has changed', action, async (scene, { page }) => {
    const { caught } = await catchNextPost(page, action.route);
    await scene.button.click();
    const route = await caught;
    await scene.change!();
    await route.fallback();
    await scene.expectChangeTold!();
    expect(await scene.timesDone()).toBe(0);
  });
}
