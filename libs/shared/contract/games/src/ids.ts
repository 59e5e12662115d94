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
export function gameIdOf<Table extends TableId>(tableId: Table): Table extends `${infer Id}-vip` ? Id : Table;
export function gameIdOf(tableId: string): GameId | undefined;
export function gameIdOf(tableId: string): GameId | undefined {
  return GAME_IDS.find((id) => tableIdsOf(id).some((each) => each === tableId));
}

type Weight = (typeof GAMES)[GameId]['countsAs'] & (GameId | 'slots');

/** The weight of an offer that a game's stakes take. */
export const countsAs = (id: GameId): Weight => GAMES[id].countsAs;

/** None for a weight that is not named after a game, such as `slots`. */
export const gamesCountedAs = (weight: string): GameId[] =>
  gameIdOf(weight) ? GAME_IDS.filter((id) => countsAs(id) === weight) : [];

export function gameNameOf(id: GameId, language: Language): string {
  const { name }: GameEntry = GAMES[id];
  return typeof name === 'string' ? name : name[language];
}
