import { useHasLeft } from '@pavilion/api-client';
import type { CasinoRound } from '@pavilion/contract/casino';
import type { MinesView } from '@pavilion/fairness';
import { useRef, useState } from 'react';
import { type Play, useTween } from '../../frame';

const FLIP_MS = 220;

/** A tile to turn over, or the end of the round. */
type Move = number | 'cashOut';

interface Moves {
  /** The one on its way, and those that wait for it. */
  pending: readonly Move[];
  make(round: CasinoRound<MinesView>, move: Move): Promise<void>;
}

/** Sends moves in the order made, each once the last is answered. A mine or a refusal drops the rest. */
export function useMoves(play: Play<MinesView>): Moves {
  const [tween, hasLeft] = [useTween(), useHasLeft()];
  const queue = useRef<Move[]>([]);
  const [pending, setPending] = useState<readonly Move[]>([]);
  const setQueue = (moves: Move[]): void => setPending((queue.current = moves));

  async function sendNext(round: CasinoRound<MinesView>): Promise<void> {
    const [move] = queue.current;
    if (move === undefined || hasLeft()) return;
    const played = await play.act(round, move === 'cashOut' ? { type: move } : { type: 'pick', tile: move });
    const goesOn = played?.round.status === 'open';
    setQueue(goesOn ? queue.current.slice(1) : []);
    played?.show();
    if (played && !goesOn) await tween(FLIP_MS);
    played?.reveal();
    if (goesOn) await sendNext(played.round);
  }

  return {
    pending,
    async make(round, move) {
      const earlier = queue.current;
      if (earlier.includes(move) || earlier.includes('cashOut')) return;
      setQueue([...earlier, move]);
      if (earlier.length === 0) await sendNext(round);
    },
  };
}
