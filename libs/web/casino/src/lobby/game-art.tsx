import type { LobbyGame } from '@pavilion/contract/casino';
import { type ReactElement, useState } from 'react';
import { StandInArt } from '../art/stand-in-art';
import { entryOf } from '../registry';

export function GameArt({ game }: { game: LobbyGame }): ReactElement {
  const [isBroken, setBroken] = useState(false);
  const entry = entryOf(game.gameId);
  if (entry) return <entry.Art />;
  if (!game.thumbnail || isBroken) return <StandInArt gameId={game.gameId} name={game.name} />;
  return <img src={game.thumbnail} alt="" loading="lazy" decoding="async" onError={() => setBroken(true)} />;
}
