import type { RunnerMarket } from '@pavilion/ports';

export type Runner = RunnerMarket['runners'][number];

const DRAW = 'draw';
const NAMES_OF_A_DRAW = ['thedraw', 'tie', 'x', 'nul', 'matchnul', 'pareggio', 'empate'];

/** Staff type the names of the markets that they add, and those have no roles. */
export function answerOf({ name, role }: Runner): string {
  const plain = name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
  return role === 'draw' || NAMES_OF_A_DRAW.includes(plain) ? DRAW : plain;
}

const sidesOf = ({ runners }: RunnerMarket): Runner[] => runners.filter((each) => answerOf(each) !== DRAW);

/** It starts as the long name does and takes its other letters in order: IND, RCB, Man Utd. */
function abbreviates(short: string, long: string): boolean {
  let from = 0;
  return short[0] === long[0] && [...short].every((letter) => (from = long.indexOf(letter, from) + 1) > 0);
}

const LIKENESSES: readonly ((a: string, b: string) => boolean)[] = [
  (a, b) => a === b,
  (a, b) => abbreviates(a, b) || abbreviates(b, a),
];

export interface Pairing {
  /** The other market's side for each of this one's. */
  readonly sides: ReadonlyMap<Runner, Runner>;
  /** How many of them no name could tell, and are paired in the order listed. */
  readonly byOrder: number;
}

/** Null if the markets do not have as many sides. A draw is no side. */
export function pairSides(market: RunnerMarket, other: RunnerMarket): Pairing | null {
  const [ours, theirs] = [new Set(sidesOf(market)), new Set(sidesOf(other))];
  if (ours.size !== theirs.size) return null;
  const sides = new Map<Runner, Runner>();
  function pair(side: Runner, twin: Runner): void {
    sides.set(side, twin);
    ours.delete(side);
    theirs.delete(twin);
  }

  // Twice, because IND may be India or Ireland until IRE is paired.
  for (const isLike of [...LIKENESSES, ...LIKENESSES]) {
    for (const side of ours) {
      const [twin, rival] = [...theirs].filter((each) => isLike(answerOf(side), answerOf(each)));
      if (twin && !rival) pair(side, twin);
    }
  }
  const byOrder = ours.size;
  for (const side of ours) {
    const [twin] = theirs;
    if (twin) pair(side, twin);
  }
  return { sides, byOrder };
}
