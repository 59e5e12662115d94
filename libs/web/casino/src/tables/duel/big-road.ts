import { TIE } from '@pavilion/fairness';

export const ROAD_ROWS = 6;

export interface RoadMark {
  column: number;
  row: number;
  winner: string;
  /** That came after this win. Those before the first win go on it too. */
  ties: number;
}

/** A run of wins goes down a column, and turns right where it meets the floor or an earlier run. Oldest first. */
export function bigRoad(winners: readonly string[]): RoadMark[] {
  const marks: RoadMark[] = [];
  const isFree = (column: number, row: number): boolean =>
    row < ROAD_ROWS && !marks.some((mark) => mark.column === column && mark.row === row);
  let [head, earlyTies] = [-1, 0];
  for (const winner of winners) {
    const last = marks.at(-1);
    if (winner === TIE) {
      if (last) last.ties += 1;
      else earlyTies += 1;
    } else if (last?.winner === winner) {
      const { column, row } = last;
      const goesDown = column === head && isFree(column, row + 1);
      marks.push({ winner, ties: 0, ...(goesDown ? { column, row: row + 1 } : { column: column + 1, row }) });
    } else {
      do head += 1;
      while (!isFree(head, 0));
      marks.push({ winner, ties: last ? 0 : earlyTies, column: head, row: 0 });
    }
  }
  return marks;
}
