// Records what this version stores, as fixtures for later ones. Run it once for a release, after a build.
import { createHash } from 'node:crypto';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ManualClock } from '@pavilion/scheduling';
import {
  DIST,
  type Member,
  openFolder,
  packFolder,
  picture,
  RELEASES_FOLDER,
  ROOT,
  rowCounts,
  scratchFolder,
  storageFormat,
  TestServer,
} from '@pavilion/testing-server';
import { startHub } from '@pavilion/testing-server/providers';
import { chromium } from '@playwright/test';
import { lastMonth, leaveWorkHalfDone, playerInMidGame, regularPlayer, setUpSite } from './history';

const PATHS = [
  '/profile',
  '/bets',
  '/bet/positions',
  '/bet/profit',
  '/getAccountstatement',
  '/deposit/get',
  '/withdrawRequest/get',
  '/bank',
  '/kyc',
  '/casino/rounds',
  '/bonus/claims',
  '/loyalty',
  '/ref/stats',
  '/limits',
  '/notifications',
  '/announcement/display',
];

async function storedByBrowser(url: string, { username, password }: Member) {
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM_PATH || undefined });
  const page = await browser.newPage();
  await page.goto(`${url}/sign-in`);
  await page.getByLabel('Username').fill(username);
  await page.getByLabel(/^Password/).fill(password);
  await page.keyboard.press('Enter');
  await page.getByTestId('balance').filter({ hasText: /\d/ }).waitFor();
  await page.getByRole('button', { name: 'Switch to the light theme' }).click();
  await page
    .getByRole('banner')
    .getByRole('button', { name: /^Language/ })
    .click();
  await page.getByRole('menuitemradio', { name: 'Français' }).click();
  await page.waitForFunction(() => localStorage['app'].includes('fr\\"'));
  const stored = await page.evaluate(() => ({ auth: localStorage['auth'], app: localStorage['app'] }));
  await browser.close();
  return stored;
}

const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
const fileOf = (extension: string) => join(RELEASES_FOLDER, `${version}.${extension}`);
const folder = scratchFolder();
const hub = await startHub();
hub.files.set('/reels.png', await picture());
hub.state.games.push({ game_code: 'pictured', name: 'Pictured', url_thumb: `${hub.url}/reels.png` });

const server = new TestServer(await openFolder(folder), new ManualClock(Date.UTC(2030, 4, 30, 12)), {
  brandsFolder: join(DIST, 'brands'),
  env: { ...hub.env, DATA_DIR: folder },
});
server.pavilion = await server.startNode();
await lastMonth(server);
await setUpSite(server);
const { player, uploads } = await regularPlayer(server, hub);
const localStorage = await storedByBrowser(server.url(), player);
await server.restart({ feeds: {} });
await server.clock.advance(20_000);
const midGame = await playerInMidGame(server);

const replies: Record<string, unknown> = {};
for (const path of PATHS) replies[path] = await player.ok('get', path);
const hashes: Record<number, string> = {};
for (const id of uploads)
  hashes[id] = createHash('sha256')
    .update((await player.get(`/uploads/${id}`)).bytes)
    .digest('hex');
await leaveWorkHalfDone(server);
hub.close();

const rows = await rowCounts(server.database);
const empty = Object.keys(rows).filter((table) => rows[table] === 0);
if (empty.length > 0) throw new Error(`history.ts leaves these tables empty: ${empty.join(', ')}`);
const release = {
  version,
  format: storageFormat(),
  madeAt: server.clock.now(),
  rows,
  login: { username: player.username, password: player.password },
  midGame,
  replies,
  uploads: hashes,
  localStorage,
};
await server.exportTo(fileOf('gz'));
await server.database.close();
packFolder(folder, fileOf('tar.br'));
writeFileSync(fileOf('json'), `${JSON.stringify(release, null, 2)}\n`);
rmSync(folder, { recursive: true });
