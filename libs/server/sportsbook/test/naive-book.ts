// The rules as a clerk would apply them, from the names on the slip. It shares no code with the product.

/** Null for an abandoned match. */
export type Score = [number, number] | null;

export interface Pick {
  /** Which of the matches it is on. */
  match: number;
  /** One for a plain selection, and several for a builder. */
  names: { type: string; name: string }[];
  leg: { marketKey: string; selectionId: number; odds: number; parts?: object[] };
}

export interface Ticket {
  system?: string;
  picks: Pick[];
}

const SIZES: Record<string, number[]> = {
  doubles: [2],
  trebles: [3],
  trixie: [2, 3],
  patent: [1, 2, 3],
  yankee: [2, 3, 4],
  lucky_15: [1, 2, 3, 4],
};

function judge({ type, name }: Pick['names'][number], [home, away]: [number, number]): string {
  const winner = home > away ? 'Home' : home < away ? 'Away' : 'Draw';
  const wonIf = (isRight: boolean) => (isRight ? 'won' : 'lost');
  if (type === 'match_winner' || type === 'double_chance') return wonIf(name.includes(winner));
  if (type === 'draw_no_bet') return winner === 'Draw' ? 'push' : wonIf(name === winner);
  if (type === 'over_under') return wonIf(home + away >= 3 === (name === 'Over'));
  if (type === 'both_teams_to_score') return wonIf(home * away > 0 === (name === 'Yes'));
  if (type === 'correct_score') return wonIf(name === `${home}–${away}`);
  const [side, start] = name.replace('−', '-').split(' ');
  const lead = (side === 'Home' ? home - away : away - home) + Number(start);
  return lead === 0 ? 'push' : wonIf(lead > 0);
}

/** In hundredths: its odds, 100 for a refund, or 0. */
export function payOf({ names, leg }: Pick, score: Score): number {
  const results = score ? names.map((name) => judge(name, score)) : ['push'];
  return results.includes('lost') ? 0 : results.includes('push') ? 100 : Math.round(leg.odds * 100);
}

export function linesIn({ system, picks }: Ticket): Pick[][] {
  const subsets = Array.from({ length: 2 ** picks.length }, (_, bits) =>
    picks.filter((_, at) => (bits >> at) & 1),
  );
  return subsets.filter(({ length }) => (system ? SIZES[system]! : [picks.length]).includes(length));
}

/** In cents, for so many cents on each line. */
export function returnOf(lines: Pick[][], unit: number, pay: (pick: Pick) => number): number {
  let total = 0n;
  for (const line of lines)
    total +=
      line.reduce((value, pick) => value * BigInt(pay(pick)), BigInt(unit)) / 100n ** BigInt(line.length);
  return Number(total);
}
