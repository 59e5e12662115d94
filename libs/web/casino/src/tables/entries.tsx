import type { ComponentType } from 'react';
import type { GameEntry } from '../game-entry';
import {
  AndarBaharArt,
  type ArtProps,
  BlackjackArt,
  JetTileArt,
  LiveRouletteArt,
  RouletteArt,
} from './art/tile-art';

const withVipTable = (id: string, Art: ComponentType<ArtProps>, load: GameEntry['load']): GameEntry[] =>
  [id, `${id}-vip`].map((gameId) => ({
    id: gameId,
    nameKey: `casino-light:names.${gameId}`,
    Art: () => <Art isVip={gameId !== id} />,
    load,
  }));

export const TABLE_GAMES: readonly GameEntry[] = [
  {
    id: 'jet',
    nameKey: 'casino-light:names.jet',
    Art: JetTileArt,
    load: async () => (await import('./jet/module')).jet,
  },
  ...withVipTable('roulette', RouletteArt, async () => (await import('./roulette/module')).roulette),
  ...withVipTable('blackjack', BlackjackArt, async () => (await import('./blackjack/module')).blackjack),
  ...withVipTable(
    'live-roulette',
    LiveRouletteArt,
    async () => (await import('./live/live-roulette')).liveRoulette,
  ),
  ...withVipTable(
    'andar-bahar',
    AndarBaharArt,
    async () => (await import('./andar-bahar/module')).andarBahar,
  ),
];
