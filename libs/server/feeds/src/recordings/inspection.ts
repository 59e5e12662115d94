import type { InningsScore } from '@pavilion/contract/matches';
import { CRICSHEET_CREDIT } from '../cricsheet/credit';

export interface CricketInspection {
  innings: Omit<InningsScore, 'overs'>[];
  result: { kind: 'win'; winner: string } | { kind: 'tie' | 'void' };
}

/** A bookmaker's price has no size. */
export type Best = { price: number; size: number | null } | null;

/** Statuses are in Betfair's words, and null where a recording never gives them. */
export interface InspectedMarket {
  id: string;
  status: string | null;
  inPlay: boolean | null;
  /** Why it has ended with no result that can be paid, if so. */
  waitsForStaff?: string;
  runners: { id: number | string; handicap: number; status: string | null; bestBack: Best; bestLay: Best }[];
}

export type Inspection = CricketInspection | { markets: InspectedMarket[] };

export type InspectedMatch = { name: string; details: string[]; file: string } & Inspection;

/** Of a folder or an archive. With one match, it also has that match's fields, as a file of its own would. */
export interface Inventory {
  matches: InspectedMatch[];
}

/** The first `textColumns` are aligned left, and the figures after them right. */
function table(rows: readonly string[][], textColumns: number): string[] {
  const widths = (rows[0] ?? []).map((_, column) =>
    rows.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0),
  );
  const pad = (cell: string, column: number): string =>
    column < textColumns ? cell.padEnd(widths[column] ?? 0) : cell.padStart(widths[column] ?? 0);
  return rows.map((row) => row.map(pad).join('  '));
}

function describeResult(result: CricketInspection['result']): string {
  if (result.kind === 'win') return `${result.winner} won`;
  return result.kind === 'tie' ? 'tie, settled as a dead heat' : 'void, stakes are returned';
}

function formatCricket({ innings, result }: CricketInspection): string[] {
  const rows = innings.map(({ team, superOver, runs, wickets, legalBalls }) => [
    superOver ? `${team} (super over)` : team,
    ...[runs, wickets, legalBalls].map(String),
  ]);
  const lines = table([['Innings', 'Runs', 'Wickets', 'Legal balls'], ...rows], 1);
  return [...lines, '', `Result: ${describeResult(result)}`, `Data: ${CRICSHEET_CREDIT}`];
}

const bestText = (best: Best): string =>
  !best ? '-' : best.size === null ? `${best.price}` : `${best.size} at ${best.price}`;

function formatMarkets(markets: readonly InspectedMarket[]): string[] {
  if (markets.length === 0) return ['It holds no markets.'];
  const rows = markets.flatMap((market) =>
    market.runners.map(({ id, handicap, status, bestBack, bestLay }, index) => [
      index === 0 ? market.id : '',
      index === 0 ? `${market.status ?? '-'}${market.inPlay ? ', in play' : ''}` : '',
      handicap === 0 ? String(id) : `${id} (${handicap})`,
      status ?? '-',
      bestText(bestBack),
      bestText(bestLay),
    ]),
  );
  const waiting = markets.flatMap(({ id, waitsForStaff }) =>
    waitsForStaff ? `${id} waits for staff: ${waitsForStaff}` : [],
  );
  return [...table([['Market', 'State', 'Runner', 'Status', 'Back', 'Lay'], ...rows], 4), ...waiting];
}

const formatState = (inspection: Inspection): string[] =>
  'markets' in inspection ? formatMarkets(inspection.markets) : formatCricket(inspection);

function formatMatches({ matches }: Inventory): string[] {
  if (matches.length === 0) return ['It holds no match of a kind that is offered.'];
  return matches.flatMap((match, index) => [
    ...(index > 0 ? [''] : []),
    `${[match.name, ...match.details].join(', ')} (${match.file})`,
    ...formatState(match),
  ]);
}

export const formatInspection = (inspection: Inspection | Inventory): string =>
  ('matches' in inspection ? formatMatches(inspection) : formatState(inspection)).join('\n');
