import { providersRoutes } from '@pavilion/contract/providers/schemas';
import { type Api, perMinutes, type RouteContext } from '@pavilion/http';
import { ZERO } from '@pavilion/money';
import { causeOf } from '@pavilion/outbound';
import { AppError } from '@pavilion/runtime';
import { type Game, playableGame, toProviderGame } from './catalogue/games';
import { isBlockedIn, isOpenTo, visitorOf } from './catalogue/restrictions';
import { createThumbnails } from './catalogue/thumbnails';
import type { ProvidersContext } from './context';
import { addLaunch, dropLaunch } from './launches';
import { isAmong, webUrlOf } from './origins';
import { userOf } from './provider';

const LAUNCHES_PER_PLAYER = perMinutes(30, 1);

type Asker = Pick<RouteContext<typeof providersRoutes.hostedGames>, 'brand' | 'request'>;

async function launch(
  context: ProvidersContext,
  { brand, player, body, request }: RouteContext<typeof providersRoutes.launchProviderGame>,
): Promise<{ url: string }> {
  const { platform, ledger, guard } = context;
  const { playerId } = player;
  await platform.rateLimiter.hit(`provider-launch:${playerId}`, LAUNCHES_PER_PLAYER);
  const game = await playableGame(context, platform.database.db, brand, body.gameId);
  if (!game) throw new AppError('PROVIDER_GAME_NOT_FOUND');
  const { provider } = game;
  const { country, device: seenOn } = visitorOf(context, request);
  const device = body.device ?? seenOn;
  if (isBlockedIn(game, country)) throw new AppError('PROVIDER_REFUSED');
  if (!game.devices.includes(device)) throw new AppError('PROVIDER_WRONG_DEVICE');

  const { token, currency } = await ledger.once({ playerId, idempotency: null }, async (tx, wallets) => {
    const { currency, moneyMode } = wallets.get(playerId);
    if (moneyMode !== provider.moneyMode) throw new AppError('PROVIDER_REFUSED');
    const who = { playerId, brandId: brand.id };
    const check = await guard(tx, [who]);
    const stake = { ...who, kind: 'stake', product: 'provider', amount: ZERO, risk: ZERO } as const;
    const refusal = check.refusalFor(stake);
    if (refusal) throw refusal;
    return { currency, token: await addLaunch(context, tx.db, player, brand, game, country) };
  });

  try {
    const url = await provider.launch({
      code: game.gameId.slice(provider.id.length + 1),
      token,
      user: userOf(playerId),
      brandId: brand.id,
      currency: provider.currencyFor(currency),
      language: body.language,
      device,
      country,
      ip: request.ip,
      lobbyUrl: `${request.headers.origin ?? `${request.protocol}://${request.host}`}/home`,
    });
    if (isAmong(provider.frameOrigins, url)) return { url };
    throw new Error(`its origin, ${webUrlOf(url)?.origin ?? 'not https'}, is not among the frame origins`);
  } catch (error) {
    await dropLaunch(platform.database.db, token);
    platform.log.warn({ gameId: game.gameId, cause: causeOf(error) }, 'a game could not be launched');
    throw error instanceof AppError ? error : new AppError('PROVIDER_UNAVAILABLE');
  }
}

export function registerSiteRoutes(context: ProvidersContext, api: Api): void {
  const { platform, hosting } = context;
  const thumbnailOf = createThumbnails(platform);

  async function gameOf({ brand, request }: Asker, gameId: string): Promise<Game | undefined> {
    const game = await playableGame(context, platform.database.db, brand, gameId);
    return game && isOpenTo(game, visitorOf(context, request)) ? game : undefined;
  }

  api.route(providersRoutes.hostedGames, async (asker) => {
    const sportsbooks = [];
    for (const { slug, gameId } of hosting.sportsbooks) {
      const game = await gameOf(asker, gameId);
      if (game) sportsbooks.push({ slug, game: toProviderGame(game) });
    }
    const lobby = hosting.gamesLobby && (await gameOf(asker, hosting.gamesLobby));
    return { sportsbooks, gamesLobby: lobby ? toProviderGame(lobby) : null };
  });

  api.route(providersRoutes.providerGame, async (asker) => {
    const game = await gameOf(asker, asker.params.gameId);
    return { game: game ? toProviderGame(game) : null };
  });

  api.route(providersRoutes.providerThumbnail, async ({ params: { key }, reply }) => {
    const body = await thumbnailOf(key);
    void reply.header('cache-control', 'public, max-age=604800');
    return { body, contentType: 'image/webp', fileName: `${key}.webp` };
  });

  api.route(providersRoutes.launchProviderGame, (call) => launch(context, call));
}
