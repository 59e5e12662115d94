import type { LobbyGame } from '@pavilion/contract/casino';
import { gameIdOf } from '@pavilion/contract/games';
import { type ReactElement, useState } from 'react';
import { StandInArt } from '../art/stand-in-art';
import { TILE_ART } from '../games/tile-art';

export function GameArt({ game }: { game: LobbyGame }): ReactElement {
  const [isBroken, setBroken] = useState(false);
  const id = gameIdOf(game.gameId);
  const Art = id && TILE_ART[id];
  if (Art) return <Art isVip={game.isVip} />;
  if (!game.thumbnail || isBroken) return <StandInArt gameId={game.gameId} name={game.name} />;
  return <img src={game.thumbnail} alt="" loading="lazy" decoding="async" onError={() => setBroken(true)} />;
}
