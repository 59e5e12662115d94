import { type Figure, FIGURES, isCount } from '@pavilion/contract/reports';
import type { CsvCell } from '@pavilion/http';
import { type Amount, amountToDecimal, amountToNumber, subtract, sum } from '@pavilion/money';

/** Money, and counts as they are. One that is left out is zero. */
export type Part = Partial<Record<Exclude<Figure, 'netRevenue'>, Amount>>;

function totalOf(parts: readonly Part[], figure: Figure): Amount {
  if (figure !== 'netRevenue') return sum(parts.flatMap((part) => part[figure] ?? []));
  const costs = (['bonusCost', 'referralCost', 'adjustments'] as const).map((cost) => totalOf(parts, cost));
  return subtract(totalOf(parts, 'revenue'), sum(costs));
}

/** Adds up parts of one book. A player belongs to one brand, so nobody counts twice. */
export const figuresOf = <Name extends Figure>(
  names: readonly Name[],
  parts: readonly Part[],
): Record<Name, number> =>
  Object.fromEntries(
    names.map((name) => [
      name,
      isCount(name) ? Number(totalOf(parts, name)) : amountToNumber(totalOf(parts, name)),
    ]),
  ) as Record<Name, number>;

export const cellsOf = (names: readonly Figure[], parts: readonly Part[]): CsvCell[] =>
  names.map((name) =>
    isCount(name) ? totalOf(parts, name) : { decimal: amountToDecimal(totalOf(parts, name)) },
  );

/** Each figure's field, by its header. */
export const columnsOf = <Name extends Figure>(names: readonly Name[]): Record<string, Name> =>
  Object.fromEntries(names.map((name) => [FIGURES[name].name, name]));

/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Row>(rows: readonly Row[], keyOf: (row: Row) => string): Map<string, Row[]> {
  const groups = new Map<string, Row[]>();
  for (const row of rows) {
    const group = groups.get(keyOf(row));
    if (group) group.push(row);
    else groups.set(keyOf(row), [row]);
  }
  return groups;
}
