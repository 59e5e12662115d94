import { LADDER } from '@pavilion/odds';
import { type Column, COLUMNS } from './use-rungs';

interface LadderCell {
  row: number;
  column: Column;
}

/** Where a key moves to, within the ladder's edges. Null for a key that moves nothing. */
export function cellAfterKey(key: string, { row, column }: LadderCell, pageRows: number): LadderCell | null {
  const down = { ArrowUp: -1, ArrowDown: 1, PageUp: -pageRows, PageDown: pageRows }[key];
  if (down) return { row: Math.max(0, Math.min(LADDER.length - 1, row + down)), column };
  const right = { ArrowLeft: -1, ArrowRight: 1 }[key];
  return right ? { row, column: COLUMNS[COLUMNS.indexOf(column) + right] ?? column } : null;
}
