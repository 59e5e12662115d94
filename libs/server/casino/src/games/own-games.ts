import { type BrandDefinition, LANGUAGES } from '@pavilion/contract';
import type { LiveTableId, SharedGameId } from '@pavilion/contract/casino';
import { type GameId, gameNameOf, type TableId, tableIdsOf } from '@pavilion/contract/games';
import { amountFromWire, maxAmount, minAmount, wholeUnits } from '@pavilion/money';
import { AppError } from '@pavilion/runtime';
import type { Definitions, GameFacts, SharedRules } from './definition';
import { DEFINITIONS } from './index';
import type { Limits } from './rules';

const VIP_MIN_STAKE = 100;
const VIP_FACTOR = 10;

/** One of our own games. A VIP table is a game of its own, with the same rules. */
type OwnGame = Definitions[keyof Definitions] & { id: TableId; name: string; path: string; isVip: boolean };

export type SharedGame = SharedRules & { readonly id: SharedGameId };

const vipLimits = ({ maxStake, maxPayout }: GameFacts['limits']): GameFacts['limits'] => ({
  minStake: VIP_MIN_STAKE,
  maxStake: maxStake * VIP_FACTOR,
  maxPayout: maxPayout * VIP_FACTOR,
});

export const OWN_GAMES: readonly OwnGame[] = (Object.keys(DEFINITIONS) as GameId[]).flatMap((gameId) => {
  const definition = DEFINITIONS[gameId];
  const name = gameNameOf(gameId, 'en');
  const keywords = [definition.keywords, ...LANGUAGES.map((each) => gameNameOf(gameId, each))].join(' ');
  return tableIdsOf(gameId).map((id) => {
    const game = { path: `/casino/${id}`, ...definition, id, name, keywords, isVip: id !== gameId };
    return game.isVip ? { ...game, name: `${name} VIP`, limits: vipLimits(game.limits) } : game;
  });
});

export function gameOf(gameId: LiveTableId): OwnGame & Definitions['table'];
export function gameOf(gameId: SharedGameId): OwnGame & Definitions['flight'];
export function gameOf(gameId: string): OwnGame;
export function gameOf(gameId: string): OwnGame {
  const game = OWN_GAMES.find(({ id }) => id === gameId);
  if (!game) throw new AppError('GAME_NOT_FOUND');
  return game;
}

export const sharedGameOf = (id: SharedGameId): SharedGame => ({ ...gameOf(id).shared, id });

export function limitsOf({ limits }: GameFacts, brand: BrandDefinition): Limits {
  return {
    minStake: maxAmount(wholeUnits(limits.minStake ?? 0), amountFromWire(brand.minStake)),
    maxStake: minAmount(wholeUnits(limits.maxStake), amountFromWire(brand.maxStake)),
    maxPayout: wholeUnits(limits.maxPayout),
  };
}

export function leastRoundMs({ category }: GameFacts, { protectionProfile }: BrandDefinition): number {
  if (protectionProfile !== 'strict') return 0;
  return category === 'slot' ? 2500 : 5000;
}
