import { createPlayers, playersMigrations, type PlayersPorts } from '@pavilion/players';
import { defineArea } from './area';

export const playersArea = defineArea({
  migrations: playersMigrations,
  wire: (core, _settings, others: PlayersPorts['others']) =>
    createPlayers(core.platform, { ...core, others }),
});
