// The books as a clerk would keep them: a diary of what was done, added up by hand-written calendars.
// It shares no code with the reports, reads no table, and asks no library about a time zone.

const HOUR = 3_600_000;

/** Hours ahead of UTC at a moment of September to November 2030. */
export const ZONES = {
  UTC: () => 0,
  'Europe/Paris': (at: number) => (at < Date.UTC(2030, 9, 27, 1) ? 2 : 1),
  'Asia/Kathmandu': () => 5.75,
  'America/St_Johns': (at: number) => (at < Date.UTC(2030, 10, 3, 4, 30) ? -2.5 : -3.5),
  // Its clocks go forward by half an hour.
  'Australia/Lord_Howe': (at: number) => (at < Date.UTC(2030, 9, 5, 15, 30) ? 10.5 : 11),
};
export type Zone = keyof typeof ZONES;

const dayIn = (zone: Zone, at: number) => new Date(at + ZONES[zone](at) * HOUR).toISOString().slice(0, 10);

/** Amounts are in cents. */
export interface Line {
  at: number;
  brandId: string;
  playerId: number;
  /** With `cash`, what it did to the player's cash. */
  kind?: string;
  cash?: number;
  product?: string;
  game?: string;
  method?: string;
  isActive?: boolean;
  figures?: Record<string, number>;
}

const COUNTS = ['registrations', 'firstDeposits', 'depositCount', 'withdrawalCount'];

const total = (lines: Line[], valueOf: (line: Line) => number | undefined) =>
  lines.reduce((sum, line) => sum + (valueOf(line) ?? 0), 0);

export const between = (lines: Line[], zone: Zone, from: string, to: string) =>
  lines.filter(({ at }) => dayIn(zone, at) >= from && dayIn(zone, at) <= to);

export function statementOf(lines: Line[], zone: Zone, from: string, to: string) {
  const cashOf = (some: Line[]) => total(some, ({ cash }) => cash) / 100;
  const moved = between(lines, zone, from, to).filter(({ cash }) => cash);
  const kinds = [...new Set(moved.map(({ kind }) => kind!))];
  return {
    opening: cashOf(lines.filter(({ at }) => dayIn(zone, at) < from)),
    movements: Object.fromEntries(
      kinds.map((kind) => [kind, cashOf(moved.filter((line) => line.kind === kind))]),
    ),
    closing: cashOf(between(lines, zone, '', to)),
  };
}

export function figuresOf(lines: Line[], names: readonly string[]) {
  const sumOf = (name: string) => total(lines, ({ figures }) => figures?.[name]);
  function valueOf(name: string) {
    if (name === 'activePlayers')
      return new Set(lines.filter((line) => line.isActive).map((line) => line.playerId)).size;
    if (name === 'netRevenue')
      return (sumOf('revenue') - sumOf('bonusCost') - sumOf('referralCost') - sumOf('adjustments')) / 100;
    return sumOf(name) / (COUNTS.includes(name) ? 1 : 100);
  }
  return Object.fromEntries(names.map((name) => [name, valueOf(name)]));
}
