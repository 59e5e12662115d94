import { useState } from 'react';
import type { Destination } from './destination';

interface Choice {
  /** The chosen one or, while that is not listed, the last that was. */
  shown?: Destination;
  isListed: boolean;
  /** It was listed and no longer is, as opposed to a new account that the list has yet to bring. */
  isGone: boolean;
  choose(key: string): void;
}

/** The first is chosen at the start. From then on no other takes its place, whatever becomes of the list. */
export function useChoice(destinations: readonly Destination[]): Choice {
  const [key, choose] = useState<string>();
  const [last, setLast] = useState<Destination>();
  const listed = destinations.find((each) => each.key === (key ?? last?.key ?? each.key));
  if (listed && listed.key !== last?.key) setLast(listed);
  const isGone = !listed && last !== undefined && last.key === (key ?? last.key);
  return { shown: listed ?? last, isListed: listed !== undefined, isGone, choose };
}
