import { ballOdds, SCORING_SHOTS } from './ball-odds';

/** Above any limited-overs total on record. Reaching it counts as a win. */
export const MAX_RUNS = 600;

const WIDTH = MAX_RUNS + 1;

export interface InningsRules {
  wickets: number;
  /** A chase counts its runs up to MAX_RUNS, so one table serves every target. */
  isChase: boolean;
  /** The batting side's chance of winning if its innings closes on these runs. */
  chanceAtClose(runs: number): number;
}

/** The batting side's chance of winning. */
export type InningsTable = (ballsLeft: number, wicketsDown: number, runs: number) => number;

/** Works back from the last ball over every way that an innings can go, one layer for each ball left, on demand. */
export function createInningsTable({ wickets, isChase, chanceAtClose }: InningsRules): InningsTable {
  const closed = Float32Array.from({ length: (wickets + 1) * WIDTH }, (_, cell) =>
    cell % WIDTH === MAX_RUNS ? 1 : chanceAtClose(cell % WIDTH),
  );
  const layers = [closed];
  const read = (layer: Float32Array, wicketsDown: number, runs: number): number =>
    layer[wicketsDown * WIDTH + (runs < MAX_RUNS ? runs : MAX_RUNS)] ?? 0;

  function layerBefore(next: Float32Array, ballsLeft: number): Float32Array<ArrayBuffer> {
    const layer = closed.slice();
    for (let wicketsDown = 0; wicketsDown < wickets; wicketsDown++) {
      const wicketsInHand = wickets - wicketsDown;
      // Downwards, because a wide leads to one more run in this same layer.
      for (let runs = MAX_RUNS - 1; runs >= 0; runs--) {
        const runsNeeded = isChase ? MAX_RUNS - runs : null;
        const { rebowled, wicket, shots } = ballOdds({ ballsLeft, wicketsDown, wicketsInHand, runsNeeded });
        let chance =
          rebowled * read(layer, wicketsDown, runs + 1) + wicket * read(next, wicketsDown + 1, runs);
        for (let shot = 0; shot < shots.length; shot++) {
          chance += (shots[shot] ?? 0) * read(next, wicketsDown, runs + (SCORING_SHOTS[shot] ?? 0));
        }
        layer[wicketsDown * WIDTH + runs] = chance;
      }
    }
    return layer;
  }

  return (ballsLeft, wicketsDown, runs) => {
    while (layers.length <= ballsLeft) layers.push(layerBefore(layers.at(-1) ?? closed, layers.length));
    return read(layers[ballsLeft] ?? closed, Math.min(wicketsDown, wickets), Math.max(0, runs));
  };
}
