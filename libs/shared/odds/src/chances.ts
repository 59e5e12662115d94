interface Fraction {
  readonly over: bigint;
  readonly under: bigint;
}

/** The exact sum of `unit ÷ odds`: the chances that some decimal odds imply, where `unit` stands for odds of 1. */
export const sumOfChances = (odds: readonly number[], unit: number): Fraction =>
  odds.reduce(
    ({ over, under }, each) => ({
      over: over * BigInt(each) + under * BigInt(unit),
      under: under * BigInt(each),
    }),
    { over: 0n, under: 1n },
  );
