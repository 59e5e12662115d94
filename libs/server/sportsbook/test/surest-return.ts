const EPSILON = 1e-9;

/**
 * The most that any mix of some bets is sure to return for each unit staked, given each bet's return in every outcome.
 * It is the value of a zero-sum game, found exactly by the simplex method. Above 1, the mix wins for certain.
 */
export function surestReturn(returns: number[][]): number {
  const outcomes = returns[0]!.length;
  // Every return is raised by 1, which keeps the programme bounded: maximise Σy, where no bet pays over 1 against y.
  const rows = returns.map((row) => Float64Array.from([...row.map((value) => value + 1), 1]));
  const goal = Float64Array.from([...Array(outcomes).fill(-1), 0]);
  for (let pivots = 0; pivots < 20_000; pivots++) {
    let column = 0;
    for (let at = 1; at < outcomes; at++) if (goal[at]! < goal[column]!) column = at;
    if (goal[column]! > -EPSILON) return 1 / goal[outcomes]! - 1;
    const ratioOf = (row: Float64Array) =>
      row[column]! > EPSILON ? row[outcomes]! / row[column]! : Infinity;
    const pivot = rows.reduce((best, row) => (ratioOf(row) < ratioOf(best) ? row : best));
    const scale = pivot[column]!;
    pivot[column] = 1;
    for (let at = 0; at <= outcomes; at++) pivot[at]! /= scale;
    for (const row of [...rows, goal]) {
      const factor = row[column]!;
      if (row === pivot || factor === 0) continue;
      row[column] = 0;
      for (let at = 0; at <= outcomes; at++) row[at]! -= factor * pivot[at]!;
    }
  }
  throw new Error('The search did not end');
}
