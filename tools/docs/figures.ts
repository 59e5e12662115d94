const DURATIONS = { day: 86_400_000, hour: 3_600_000, minute: 60_000 };
const SIZES = { GB: 2 ** 30, MB: 2 ** 20, kB: 2 ** 10 };
const CHOICES = new Intl.ListFormat('en-GB', { type: 'disjunction' });

const number = (value: number): string => value.toLocaleString('en');

/** In the largest of the units that leaves a whole number. */
function wholeIn(units: Record<string, number>, value: number): [number, string] | undefined {
  const found = Object.entries(units).find(([, size]) => value % size === 0);
  return found && [value / found[1], found[0]];
}

function duration(ms: number): string {
  const [count, unit] = wholeIn(DURATIONS, ms) ?? [ms / 1000, 'second'];
  return count.toLocaleString('en', { style: 'unit', unit, unitDisplay: 'long' });
}

function size(bytes: number): string {
  const [count, unit] = wholeIn(SIZES, bytes) ?? [bytes, 'bytes'];
  return `${number(count)} ${unit}`;
}

const UNITS: Record<string, (value: number) => string> = {
  number,
  ms: duration,
  seconds: (value) => duration(value * 1000),
  bytes: size,
  megabytes: (value) => size(value * SIZES.MB),
  pixels: (value) => `${number(value / 1e6)} megapixels`,
  tenths: (value) => number(value / 10),
  hundredths: (value) => number(value / 100),
};

/** Words a number in its unit, a list of choices, or a rate of `max` in `windowMs`. */
export function figure(value: unknown, unit = 'number'): string {
  if (typeof value === 'number' && UNITS[unit]) return UNITS[unit](value);
  if (Array.isArray(value)) return CHOICES.format(value.map((choice) => figure(choice, unit)));
  const { max, windowMs } = Object(value) as { max?: number; windowMs?: number };
  if (max && windowMs) return `${number(max)} in ${duration(windowMs)}`;
  throw new Error(`${JSON.stringify(value)} is not a figure in the unit "${unit}".`);
}
