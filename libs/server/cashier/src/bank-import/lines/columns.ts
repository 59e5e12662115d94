import type { BankLayout, ColumnRole } from '@pavilion/contract/cashier';
import type { Row } from '../files/rows';
import { saying } from './line';

export interface Cell {
  readonly column: number;
  readonly role: ColumnRole;
  readonly heading: string;
  readonly value: string;
  readonly written: string;
  /** A clause that quotes it under its heading. */
  says(): string;
}

/** A row's cells in the columns of these roles, or in all. */
export type CellsOf = (row: Row, ...roles: ColumnRole[]) => Cell[];

export function cellsByRole(headings: readonly string[], layout: BankLayout): CellsOf {
  const places = new Map<string, [number, ColumnRole][]>();
  return ({ cells, written }, ...roles) => {
    const key = roles.join();
    const columns =
      places.get(key) ?? [...layout.roles.entries()].filter(([, role]) => key === '' || roles.includes(role));
    places.set(key, columns);
    return columns.map(([column, role]) => {
      const [heading, value] = [headings[column] ?? '', cells[column] ?? ''];
      const says = (): string => saying(heading, column, value);
      return { column, role, heading, value, written: written[column] ?? '', says };
    });
  };
}
