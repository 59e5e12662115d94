import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { DIST } from '@pavilion/testing-server';
import { makeHlsStream } from './live-tv-stream';
import { watchForFaults } from './shell/pages';
import { expect, signInAsDemo, test } from './support/fixtures';

const FRAMED_PAGE = `<!doctype html><title>Player</title><p></p><script>
  let reach = 'free';
  try { top.location.href = '/moved'; } catch { reach = 'held'; }
  document.querySelector('p').textContent = 'The player runs, and is ' + reach;
</script>`;

const isHlsPlayer = (url: string) =>
  url.includes('/assets/') &&
  readFileSync(join(DIST, 'brands/aurora', new URL(url).pathname), 'utf8').includes('manifestLoadError');

test('a player watches an HLS stream, the ball tracker, and a sandboxed frame', async ({
  page,
  ownServer,
}) => {
  const files = new Map([['player', Buffer.from(FRAMED_PAGE)]]);
  const provider = createServer(({ url }, response) => {
    const name = new URL(url!, origin).pathname.slice(1);
    const type = name === 'player' ? 'text/html' : 'application/octet-stream';
    response
      .writeHead(files.has(name) ? 200 : 404, { 'access-control-allow-origin': '*', 'content-type': type })
      .end(files.get(name));
  }).unref();
  await once(provider.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${(provider.address() as AddressInfo).port}`;
  const offer = (type: string, name: string) =>
    files.set('streams', Buffer.from(JSON.stringify({ type, url: `${origin}/${name}` })));

  const server = await ownServer({
    feeds: { simulated: { cricket: { inPlay: 1, upcoming: 0 } } },
    env: { LIVE_TV_URL: `${origin}/streams`, LIVE_TV_HLS_ORIGINS: origin, LIVE_TV_FRAME_ORIGINS: origin },
  });
  const scripts: string[] = [];
  page.on('request', (request) => request.resourceType() === 'script' && scripts.push(request.url()));
  await signInAsDemo(page, server.url());
  for (const [name, bytes] of await makeHlsStream(page, ['red', 'blue'])) files.set(name, bytes);
  expect(scripts.some(isHlsPlayer)).toBe(false);
  const faults = watchForFaults(page);

  offer('hls', 'match.m3u8');
  const [{ gameId }] = await server.visitor().ok('get', '/bet/matches');
  await page.goto(`${server.url()}/exchange/${gameId}`);
  const panel = page.getByRole('region', { name: 'Live TV' });
  const video = panel.locator('video');
  await expect(video).toHaveJSProperty('ended', true, { timeout: 30_000 });
  const [red, , blue] = await video.evaluate((element: HTMLVideoElement) => {
    const pen = new OffscreenCanvas(1, 1).getContext('2d')!;
    pen.drawImage(element, 0, 0);
    return [...pen.getImageData(0, 0, 1, 1).data];
  });
  expect(blue! - red!, 'it ends on the picture of its last segment').toBeGreaterThan(200);
  expect(scripts.some(isHlsPlayer)).toBe(true);
  await expect(panel).toContainText('Video lags behind play');

  await panel.getByText('Ball tracker').click();
  await server.clock.advance(25_000);
  await expect(panel).toContainText('Ball running');
  await expect(panel).toContainText('illustrative');
  await server.clock.advance(5_000);
  await expect(panel).not.toContainText('Ball running');

  offer('frame', 'player');
  await page.reload();
  await expect(panel.frameLocator('iframe').getByText('The player runs, and is held')).toBeVisible();
  expect(faults).toEqual([]);
  provider.close();
});
