import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import type { BrandDefinition, BrandStatus } from '@pavilion/contract';
import fastify from 'fastify';
import { type PageOrigins, withPageOrigins } from '../src/page-origins';
import { serveSites } from '../src/sites/serve-sites';

const folder = mkdtempSync(join(tmpdir(), 'pavilion-site-'));
for (const name of ['index', 'app', '404']) writeFileSync(join(folder, `${name}.html`), name);
afterAll(() => rmSync(folder, { recursive: true }));

const WIDER: PageOrigins = { 'frame-src': ['https://games.example.com'] };

async function landingPage(status: BrandStatus, pageOrigins: PageOrigins, encoding = 'identity') {
  const definition = { id: 'sample' } as BrandDefinition;
  const site = { definition, folder, contentSecurityPolicy: "default-src 'none'" };
  const app = fastify();
  await serveSites(app, {
    folders: [folder],
    brandAt: () => definition,
    siteOf: async () => withPageOrigins(site, [pageOrigins]),
    statusOf: () => status,
  });
  const response = await app.inject({ url: '/', headers: { 'accept-encoding': encoding } });
  await app.close();
  return response;
}

it.each([
  ['live', 'index'],
  ['maintenance', 'app'],
  ['suspended', 'app'],
] as const)('a brand whose status is %s starts from %s.html', async (status, page) => {
  for (const origins of [{}, WIDER]) expect((await landingPage(status, origins)).body).toBe(page);
});

it('a page with a wider policy is compressed for a browser that accepts it', async () => {
  const { headers, rawPayload } = await landingPage('live', WIDER, 'gzip, deflate');
  expect(headers).toMatchObject({ 'content-encoding': 'gzip', vary: 'accept-encoding' });
  expect(String(gunzipSync(rawPayload))).toBe('index');

  expect((await landingPage('live', WIDER, 'gzip;q=0, zstd')).body).toBe('index');
});
