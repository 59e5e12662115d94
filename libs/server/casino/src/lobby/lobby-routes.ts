import type { BrandDefinition } from '@pavilion/contract';
import { casinoRoutes } from '@pavilion/contract/casino/schemas';
import { type Db, saveIfUnchanged } from '@pavilion/database';
import { type Api, requireBrand, type StaffSession } from '@pavilion/http';
import { amountToNumber } from '@pavilion/money';
import { AppError } from '@pavilion/runtime';
import type { FastifyRequest } from 'fastify';
import type { CasinoContext } from '../context';
import { gameOf, leastRoundMs, limitsOf } from '../games/own-games';
import type { Catalogue } from './catalogue';
import { type ListedGame, listOf, searchGames, type Shelf } from './lists';
import { addFavourite, myGames, removeFavourite } from './my-games';
import { shownResults } from './plays';
import { changeSettings, DEFAULT_SETTINGS, settingsOf } from './settings';

export interface LobbyContext extends CasinoContext {
  readonly catalogue: Catalogue;
  /** Outside games that their provider withholds from the caller's country or device. */
  readonly hiddenGames: (request: FastifyRequest) => Promise<ReadonlySet<string>>;
}

function listed(shelf: Shelf, gameId: string): ListedGame {
  const game = shelf.get(gameId);
  if (!game) throw new AppError('GAME_NOT_FOUND');
  return game;
}

export function registerLobbyRoutes(api: Api, context: LobbyContext): void {
  const { platform, catalogue, maskedNames, hiddenGames } = context;
  const { db } = platform.database;
  const { clock } = platform;

  async function shelfSeenBy(brand: BrandDefinition, request: FastifyRequest): Promise<Shelf> {
    const [shelf, hidden] = await Promise.all([catalogue.shelfOf(brand.id), hiddenGames(request)]);
    return hidden.size === 0 ? shelf : new Map([...shelf].filter(([gameId]) => !hidden.has(gameId)));
  }

  api.route(casinoRoutes.casinoGames, async ({ brand, query, request }) =>
    searchGames(listOf(await shelfSeenBy(brand, request), query.list, query.search), query, brand.name),
  );

  api.route(casinoRoutes.casinoGame, async ({ brand, params }) => {
    const game = gameOf(params.gameId);
    const { minStake, maxStake, maxPayout } = limitsOf(game, brand);
    return {
      ...listed(await catalogue.shelfOf(brand.id), game.id),
      isShared: 'shared' in game,
      returnPercent: game.returnPercent,
      minStake: amountToNumber(minStake),
      maxStake: amountToNumber(maxStake),
      maxPayout: amountToNumber(maxPayout),
      leastRoundMs: leastRoundMs(game, brand),
    };
  });

  api.route(casinoRoutes.casinoLatest, async ({ brand, request }) => {
    const shelf = await shelfSeenBy(brand, request);
    const results = await shownResults(db, brand.id, clock.date());
    const names = await maskedNames(results.map(({ player_id }) => player_id));
    return results.flatMap(({ id, game_id, player_id, stake, payout, shown_at }) => {
      const game = shelf.get(game_id);
      if (!game?.isEnabled) return [];
      const amounts = { stake: amountToNumber(stake), payout: amountToNumber(payout) };
      const player = names.get(player_id) ?? '***';
      return { id: Number(id), game, player, ...amounts, at: shown_at.toISOString() };
    });
  });

  api.route(casinoRoutes.casinoMine, async ({ brand, player, request }) =>
    myGames(db, await shelfSeenBy(brand, request), player.playerId),
  );

  api.route(casinoRoutes.casinoFavourite, async ({ brand, request, player: { playerId }, body }) => {
    const shelf = await catalogue.shelfOf(brand.id);
    if (body.isFavourite) await addFavourite(db, shelf, playerId, body.gameId, clock.date());
    else await removeFavourite(db, playerId, body.gameId);
    return myGames(db, await shelfSeenBy(brand, request), playerId);
  });
}

export function registerStaffRoutes(api: Api, { platform, brands, catalogue }: LobbyContext): void {
  /** Read afresh, since staff may have made their last change on another node. */
  function shelfFor(staff: StaffSession, brandId: string): Promise<Shelf> {
    requireBrand(staff, brandId);
    const brand = brands.get(brandId);
    if (!brand) throw new AppError('NOT_FOUND');
    if (!brand.features.includes('casino')) throw new AppError('FEATURE_DISABLED');
    catalogue.forget(brandId);
    return catalogue.shelfOf(brandId);
  }

  api.route(casinoRoutes.staffCasinoGames, async ({ staff, query }) => {
    const games = [...(await shelfFor(staff, query.brandId)).values()];
    const isWanted = ({ isFeatured, isEnabled }: ListedGame): boolean =>
      query.only === undefined || (query.only === 'featured' ? isFeatured : !isEnabled);
    return searchGames(games.filter(isWanted), query);
  });

  api.route(casinoRoutes.staffSetCasinoGame, async ({ staff, params: { gameId }, body }) => {
    const { brandId, seen, ...change } = body;
    const game = listed(await shelfFor(staff, brandId), gameId);
    const read = async (db: Db): Promise<typeof DEFAULT_SETTINGS> =>
      (await settingsOf(db, brandId)).get(gameId) ?? DEFAULT_SETTINGS;
    await saveIfUnchanged(platform.database, { name: `game ${brandId} ${gameId}`, seen, read }, (db) =>
      changeSettings(db, brandId, gameId, change),
    );
    catalogue.forget(brandId);
    return { ...game, ...change };
  });
}
