import type { LogEntry } from '@pavilion/contract/matches';

/** A tenth of a percent is as fine as a chart can show. */
export const rounded = (chance: number): number => Math.round(chance * 1000) / 1000;

/**
 * Gives a match's log as it stands after so many of its moments. Chances cost time, so each moment's entries are made
 * when it is first reached, and only from it and the one before.
 */
export function lazyLog<Moment>(
  moments: readonly Moment[],
  entriesAt: (moment: Moment, before: Moment | undefined) => LogEntry[],
): (count: number) => LogEntry[] {
  const made: LogEntry[][] = [];
  return (count) => {
    for (const moment of moments.slice(made.length, count))
      made.push(entriesAt(moment, moments[made.length - 1]));
    return made.slice(0, count).flat();
  };
}
