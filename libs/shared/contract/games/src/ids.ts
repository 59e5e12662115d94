import type { Language } from '@pavilion/contract';
import { type GameEntry, GAMES } from './games';

export type GameId = keyof typeof GAMES;
export type GameWith<Traits> = { [Id in GameId]: (typeof GAMES)[Id] extends Traits ? Id : never }[GameId];

/** What the lobby and a round call a `gameId`: a game, or its VIP table. */
export type TableId<Id extends GameId = GameId> = Id | `${Id & GameWith<{ hasVip: true }>}-vip`;

export const GAME_IDS = Object.keys(GAMES) as GameId[];

export const tableIdsOf = <Id extends GameId>(id: Id): TableId<Id>[] =>
  'hasVip' in GAMES[id] ? [id, `${id}-vip` as TableId<Id>] : [id];

/** The game that is played at a table. Undefined for an id that is not one of ours. */
export function gameIdOf(tableId: TableId): GameId;
export function gameIdOf(tableId: string): GameId | undefined;
export function gameIdOf(tableId: string): GameId | undefined {
  return GAME_IDS.find((id) => tableIdsOf(id).some((each) => each === tableId));
}

export function gameNameOf(id: GameId, language: Language): string {
  const { name }: GameEntry = GAMES[id];
  return typeof name === 'string' ? name : name[language];
}
