export type { PlayersPorts } from './context';
export { playersMigrations } from './migrations';
export { createPlayers } from './players';
