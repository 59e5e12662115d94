import { createHash } from 'node:crypto';
import {
  releases,
  type Release,
  rowCounts,
  scratchFolder,
  storageFormat,
  type TestServer,
  unpackFolder,
} from '@pavilion/testing-server';
import { TOTP } from 'otpauth';
import { preset } from '../shell/pages';
import { expect, test } from '../support/fixtures';

/** Work in hand and things open on a secret, which a start or a restore rightly finishes. */
const MAY_SHRINK = ['due_cancellations', 'sportsbook_unpaid', 'holds', 'feed_matches', 'shared_watches'];
/** The catalogue of a provider that is no longer set up. */
MAY_SHRINK.push('casino_outside_games', 'provider_games', 'provider_syncs', 'provider_thumbnails');

/** Tables whose rows a migration has moved to another. */
const MOVED: Record<string, string> = { contact_messages: 'support_threads', player_reviews: 'alerts' };
/** Totals that an upgrade works out again. */
MAY_SHRINK.push('daily_totals', 'daily_players', 'daily_visits', 'ledger_totals', 'ledger_totals_cursor');

const sha256 = (value: string | Buffer) => createHash('sha256').update(value).digest('hex');

const signIn = async (server: TestServer, login: object) =>
  server.visitor().as((await server.visitor().ok('post', '/login', login)).token);

async function expectWhole(
  server: TestServer,
  { rows, login, replies, uploads }: Release,
  retired: string[] = [],
) {
  const now = await rowCounts(server.database);
  const shrunk = Object.keys(rows).filter(
    (table) => !(now[MOVED[table] ?? table]! >= rows[table]!) && ![...MAY_SHRINK, ...retired].includes(table),
  );
  expect(shrunk).toEqual([]);
  const player = await signIn(server, login);
  for (const [path, data] of Object.entries(replies))
    expect(await player.ok('get', path), path).toMatchObject(data);
  for (const [id, hash] of Object.entries(uploads))
    expect(sha256((await player.get(`/uploads/${id}`)).bytes)).toBe(hash);
  expect(await server.audit()).toEqual([]);

  const found = await (await server.staff()).ok('get', '/admin/players?search=example+street');
  expect(found.items.map(({ foundBy }) => foundBy)).toContain('identity');

  await server.services.backoffice.addUp();
  const books = await (await server.staff()).ok('get', '/admin/reports/reconciliation');
  const checks = books.flatMap((book) => book.checks);
  expect(checks.filter(({ difference }) => difference !== 0)).toEqual([]);
  expect(checks.filter(({ reported }) => reported !== 0).map(({ name }) => name)).toContain('revenue');
}

/** 0.1.0 recorded no payments, so its approved withdrawal was paid by hand. */
async function expectNothingToPayAgain(server: TestServer, { version }: Release) {
  if (version !== '0.1.0') return;
  const staff = await server.staff();
  const { items } = await staff.ok('get', '/admin/payouts');
  expect(items).toMatchObject([{ amount: 1000, status: 'approved', payout: { state: 'earlier' } }]);
  expect(await staff.ok('get', '/admin/payouts/count')).toEqual({ count: 0 });
  const [{ id }] = items;
  for (const refused of [
    await staff.post(`/admin/withdrawals/${id}/claim`),
    await staff.post(`/admin/withdrawals/${id}/paid`, { reference: 'AGAIN' }),
    await staff.post('/admin/payout-files', { ids: [id], format: 'csv' }),
  ])
    expect(refused.code).toBe('PAYOUT_ENDED');
  await staff.ok('post', `/admin/withdrawals/${id}/failed`, { reason: 'It came back' });
  expect(await server.audit()).toEqual([]);
}

function playerInMidGame(server: TestServer, { midGame: { username, password, secret } }: Release) {
  const code = new TOTP({ secret }).generate({ timestamp: server.clock.now() });
  return signIn(server, { username, password, code });
}

for (const release of releases()) {
  const { version, format, madeAt, midGame } = release;
  const later = { startAt: madeAt, seed: 'later', feeds: undefined };

  test(`what ${version} stored opens whole in place, and its open rounds go on`, async ({
    page,
    ownServer,
  }) => {
    expect(storageFormat(), 'a released migration must not change').toMatchObject(format);
    const folder = scratchFolder();
    unpackFolder(release.packedFolder, folder);
    const server = await ownServer({ ...later, folder, env: { ENCRYPTION_KEY: '' } });
    await expectWhole(server, release);
    await expectNothingToPayAgain(server, release);

    const player = await playerInMidGame(server, release);
    expect((await player.ok('get', '/profile')).wallet).toMatchObject({
      cash: midGame.cash,
      balance: midGame.balance,
    });
    const move = (step: number, action: object) =>
      player.ok('post', '/casino/act', { roundId: midGame.minesRoundId, step, action });
    if ((await move(0, { type: 'pick', tile: 0 })).status === 'open') await move(1, { type: 'cashOut' });
    const { previous } = await player.ok('post', '/casino/seeds/rotate', {});
    expect(sha256(previous.serverSeed)).toBe(midGame.serverSeedHash);
    await server.clock.advance(120_000);
    expect((await player.ok('get', '/casino/rounds?gameId=jet')).items).toMatchObject([
      { status: 'settled' },
    ]);
    expect(await server.audit()).toEqual([]);

    await preset(page, release.localStorage);
    await page.goto(`${server.url()}/mybets`);
    await expect(page.getByText('North v South').first()).toBeVisible();
    await expect(page.locator('html')).toHaveAttribute('lang', 'fr');
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'light');
  });

  test(`a backup of ${version} opens whole, with what was open on its secrets given back`, async ({
    ownServer,
  }) => {
    const server = await ownServer({ ...later, backup: release.backup });
    // The house's unmatched orders on voided matches, and the seeds of events that nobody bet on.
    await expectWhole(server, release, ['orders', 'sportsbook_draws']);
    await expectNothingToPayAgain(server, release);
    const player = await playerInMidGame(server, release);
    await server.clock.advance(10_000);
    expect((await player.ok('get', '/profile')).wallet).toMatchObject({ cash: 10_000, balance: 10_000 });
    expect((await player.ok('get', '/casino/seeds')).serverSeedHash).not.toBe(midGame.serverSeedHash);
    expect(await server.audit()).toEqual([]);
  });
}
