import type { Frame } from '../src/port';
import { playScript } from '../src/script/play-script';
import type { Script } from '../src/script/script';
import type { FancyRules } from '../src/sports/cricket/fancy-runs';

export const DEFAULT_FANCY_RULES: FancyRules = { rain: 'void', penaltyRuns: 'counted' };

const details = { key: 'key', competition: null, source: 'replay', credit: null, memo: null } as const;

export const play = (script: Script, speed = 1) =>
  playScript({ ...details, script, speed, from: { startsAt: 0 } });

/** Every frame, with the time at which it shows. */
export function framesOf(script: Script, speed?: number) {
  const { frameAt } = play(script, speed);
  const frames: (Frame & { at: number })[] = [];
  for (let at = -1; at < Infinity; at = frames.at(-1)!.nextAt) frames.push({ ...frameAt(at), at });
  return frames;
}

export const stateOf = ({ markets }: Pick<Frame, 'markets'>, key: string) =>
  markets.find(({ listing }) => listing.key === key)?.state;

/** Each result by its market's key: runs, winners or the reason why it is unclear. */
export const resultsOf = ({ results }: Pick<Frame, 'results'>) =>
  Object.fromEntries(results.map(({ key, ...result }) => [key, Object.values(result)[0]]));

/** How many standard errors the mean of some independent values is from zero. */
export function standardErrors(values: number[]) {
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / values.length;
  return mean / Math.sqrt(variance / values.length);
}
