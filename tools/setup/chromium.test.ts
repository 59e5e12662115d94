import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findChromium, findHeadlessShell } from './chromium';

let folder: string;
beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'pavilion-chromium-'))));
afterEach(() => rmSync(folder, { recursive: true }));

function program(name: string) {
  writeFileSync(join(folder, name), '');
  return join(folder, name);
}
const cannotInstall = () => ({ path: join(folder, 'own'), install: () => false });

test('prefers the setting to PATH', () => {
  const [onPath, chosen] = [program('chromium'), program('my-browser')];
  expect(findChromium({ PATH: folder }, cannotInstall(), [])).toBe(onPath);
  expect(findChromium({ PATH: folder, CHROMIUM_PATH: chosen }, cannotInstall(), [])).toBe(chosen);
  expect(() => findChromium({ CHROMIUM_PATH: join(folder, 'gone') }, cannotInstall(), [])).toThrow(
    /no such file/,
  );
});

test('offers the headless shell to the tests alone, and not over the setting', () => {
  const [whole, shell] = [program('chromium'), program('chromium-headless-shell')];
  expect(findHeadlessShell({ PATH: folder })).toBe(shell);
  expect(findHeadlessShell({ PATH: folder, CHROMIUM_PATH: whole })).toBeUndefined();
  expect(findChromium({ PATH: folder }, cannotInstall(), [])).toBe(whole);
});

test('installs one when there is none', () => {
  const own = { path: join(folder, 'own'), install: () => Boolean(program('own')) };
  expect(findChromium({ PATH: folder }, own, [])).toBe(own.path);
});

test('says what to install when it cannot', () => {
  expect(() => findChromium({ PATH: folder }, cannotInstall(), [])).toThrow(/apt-get install chromium/);
});
