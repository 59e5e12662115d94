import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { SharedProps } from '../../tables/shared/shared-gate';

/** Flights are 3 s apart. After a longer gap the game had stopped, and the player may have gone. */
const LONGEST_GAP_MS = 10_000;

interface Handlers {
  onBoard(): void;
  onLapse(): void;
}

/** A wish to bet on the flight that follows this one at once. It lapses if the game stops, or that flight is missed. */
export function useNextFlight(
  { round, clock, closure }: SharedProps<number>,
  { onBoard, onLapse }: Handlers,
): [isQueued: boolean, setQueued: (isQueued: boolean) => void] {
  const [after, setAfter] = useState<number>();
  const flewUntil = useRef(0);
  useEffect(() => {
    if (round.number === after) flewUntil.current = round.endsAt ?? clock.heardAt;
  });

  const isDue = after !== undefined && (round.number !== after || closure !== null);
  const end = useEffectEvent(() => {
    const isNext = round.number - 1 === after && round.openedAt - flewUntil.current <= LONGEST_GAP_MS;
    setAfter(undefined);
    if (isNext && round.phase === 'betting' && !closure) onBoard();
    else onLapse();
  });
  useEffect(() => void (isDue && end()), [isDue]);

  return [after !== undefined, (isQueued) => setAfter(isQueued ? round.number : undefined)];
}
