import { type BrandDefinition, HOUR_MS, MINUTE_MS } from '@pavilion/contract';
import { anyOf, insertAll } from '@pavilion/database';
import { causeOf } from '@pavilion/outbound';
import type { OutsideGame } from '@pavilion/ports';
import type { Lease } from '@pavilion/scheduling';
import { sha256 } from '@pavilion/vault';
import { sql } from 'kysely';
import type { ProvidersContext } from '../context';
import { isAmong } from '../origins';
import { gameIdOf, type GameProvider, type OfferedGame } from '../provider';
import { tablesOf } from '../tables';
import { serves } from './games';
import { thumbnailKeyOf } from './thumbnails';

const SYNC_EVERY_MS = 6 * HOUR_MS;
/** Hub88 allows one list a minute, so a failed call is not repeated at once. */
const RETRY_AFTER_MS = 5 * MINUTE_MS;
const LEASE_MS = 2 * MINUTE_MS;

type Listed = OfferedGame & { gameId: string };

const showsInLobby = (provider: GameProvider, brand: BrandDefinition): boolean =>
  serves(provider, brand) && brand.features.includes('casino');

function toLobby({ gameId, name, studio, category, isVip, thumbnailUrl }: Listed): OutsideGame[] {
  if (category === 'sportsbook') return [];
  const thumbnail = thumbnailUrl && `/api/providers/thumbnails/${thumbnailKeyOf(thumbnailUrl)}`;
  return [{ gameId, name, provider: studio, category, isVip, path: `/play/${gameId}`, thumbnail }];
}

async function listOf({ hosting }: ProvidersContext, provider: GameProvider): Promise<Listed[]> {
  const sportsbooks = new Set(hosting.sportsbooks.map(({ gameId }) => gameId));
  return (await provider.listGames()).map((game) => {
    const gameId = gameIdOf(provider, game.code);
    const hasPicture = isAmong(provider.imageOrigins, game.thumbnailUrl ?? '');
    return {
      ...game,
      gameId,
      category: sportsbooks.has(gameId) ? 'sportsbook' : game.category,
      thumbnailUrl: hasPicture ? game.thumbnailUrl : null,
    };
  });
}

async function store(
  { platform, brands, lobby }: ProvidersContext,
  lease: Lease,
  source: string,
  games: readonly Listed[],
  isShownOn: (brand: BrandDefinition) => boolean,
): Promise<void> {
  const urls = games.flatMap(({ thumbnailUrl }) => thumbnailUrl ?? []);
  await platform.database.transaction(async (tx) => {
    await platform.leases.assertHeld(tx, lease);
    await tablesOf(tx.db).deleteFrom('provider_games').where('provider', '=', source).execute();
    await sql`${insertAll('provider_games', games, {
      game_id: ['text', (game) => game.gameId],
      provider: ['text', () => source],
      name: ['text', (game) => game.name],
      studio: ['text', (game) => game.studio],
      category: ['text', (game) => game.category],
      blocked_countries: ['text', (game) => game.blockedCountries.join(' ')],
      devices: ['text', (game) => game.devices.join(' ')],
    })} on conflict do nothing`.execute(tx.db);
    await tablesOf(tx.db)
      .deleteFrom('provider_thumbnails')
      .where('provider', '=', source)
      .where((row) => row.not(row('url', '=', anyOf(urls))))
      .execute();
    await sql`${insertAll('provider_thumbnails', urls, {
      key: ['text', thumbnailKeyOf],
      provider: ['text', () => source],
      url: ['text', (url) => url],
    })} on conflict do nothing`.execute(tx.db);
  });
  const shown = games.flatMap(toLobby);
  for (const brand of brands.all())
    await lobby().replaceGames({ source, brandId: brand.id }, isShownOn(brand) ? shown : []);
}

async function holdingLease(
  { platform: { leases } }: ProvidersContext,
  source: string,
  work: (lease: Lease) => Promise<void>,
): Promise<void> {
  const lease = await leases.acquire(`provider-sync:${source}`, LEASE_MS);
  if (lease) await work(lease).finally(() => leases.release(lease));
}

/** Fetches the catalogue if it is due, on one node only. A failure leaves the last one in place. */
export async function syncIfDue(context: ProvidersContext, provider: GameProvider): Promise<void> {
  const { platform, brands, hosting } = context;
  const { database, clock, log } = platform;
  const brandIds = brands.all().flatMap((brand) => (showsInLobby(provider, brand) ? brand.id : []));
  const fingerprint = sha256(JSON.stringify([provider.account, provider.imageOrigins, brandIds, hosting]));
  const db = tablesOf(database.db);
  const last = db.selectFrom('provider_syncs').selectAll().where('provider', '=', provider.id);
  async function isDue(): Promise<boolean> {
    const sync = await last.executeTakeFirst();
    return sync?.fingerprint !== fingerprint || sync.due_at <= clock.date();
  }
  async function dueIn(ms: number): Promise<void> {
    const sync = { provider: provider.id, fingerprint, due_at: new Date(clock.now() + ms) };
    await db
      .insertInto('provider_syncs')
      .values(sync)
      .onConflict((known) => known.column('provider').doUpdateSet(sync))
      .execute();
  }

  if (!(await isDue())) return;
  await holdingLease(context, provider.id, async (lease) => {
    if (!(await isDue())) return;
    await dueIn(RETRY_AFTER_MS);
    const games = await listOf(context, provider).catch((error: unknown) =>
      log.warn({ provider: provider.id, cause: causeOf(error) }, 'the catalogue could not be fetched'),
    );
    if (!games) return;
    await store(context, lease, provider.id, games, (brand) => brandIds.includes(brand.id));
    await dueIn(SYNC_EVERY_MS);
    const listed = new Set(games.map(({ gameId }) => gameId));
    for (const gameId of [...hosting.sportsbooks.map((book) => book.gameId), hosting.gamesLobby]) {
      if (gameId?.startsWith(`${provider.id}:`) && !listed.has(gameId))
        log.warn({ gameId }, 'a game that the settings name is not in the catalogue');
    }
  });
}

/** Takes the games of providers that are no longer configured out of the lobby. */
export async function dropRemovedProviders(context: ProvidersContext): Promise<void> {
  const db = tablesOf(context.platform.database.db);
  for (const { provider } of await db.selectFrom('provider_syncs').select('provider').execute()) {
    if (context.providers.some(({ id }) => id === provider)) continue;
    await holdingLease(context, provider, async (lease) => {
      await store(context, lease, provider, [], () => false);
      await db.deleteFrom('provider_syncs').where('provider', '=', provider).execute();
    });
  }
}
