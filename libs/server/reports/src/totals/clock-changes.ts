import { DAY_MS, localTime, MINUTE_MS } from '@pavilion/contract';

// SQL is given a zone's offsets and never its name: a database server may know other names and rules than Node does.

/** No installation has an earlier record. */
const SINCE = Date.UTC(2020, 0);
const YEARS_AHEAD = 2;
/** No zone changes its clocks twice within this. */
const STRIDE_MS = 7 * DAY_MS;

interface ClockChanges {
  /** The moments at which the clocks change, in order. */
  readonly changes: string[];
  /** Minutes ahead of UTC: before the first change, and then after each. */
  readonly offsets: number[];
}

const offsetAt = (moment: number, timeZone: string): number =>
  (Date.parse(`${localTime(moment, timeZone).replace(' ', 'T')}Z`) - moment) / MINUTE_MS;

function findChanges(timeZone: string, until: number): ClockChanges {
  const found: ClockChanges = { changes: [], offsets: [offsetAt(SINCE, timeZone)] };
  for (let moment = SINCE + STRIDE_MS; moment < until; moment += STRIDE_MS) {
    const offset = offsetAt(moment, timeZone);
    if (offset === found.offsets.at(-1)) continue;
    let [low, high] = [(moment - STRIDE_MS) / MINUTE_MS, moment / MINUTE_MS];
    while (low < high) {
      const middle = Math.floor((low + high) / 2);
      if (offsetAt(middle * MINUTE_MS, timeZone) === offset) high = middle;
      else low = middle + 1;
    }
    found.changes.push(new Date(low * MINUTE_MS).toISOString());
    found.offsets.push(offset);
  }
  return found;
}

const known = new Map<string, ClockChanges>();

export function clockChangesOf(timeZone: string, now: number): ClockChanges {
  const lastYear = new Date(now).getUTCFullYear() + YEARS_AHEAD;
  const key = `${timeZone} ${lastYear}`;
  const changes = known.get(key) ?? findChanges(timeZone, Date.UTC(lastYear, 0));
  known.set(key, changes);
  return changes;
}
