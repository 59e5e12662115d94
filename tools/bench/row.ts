import type { CleanUps } from '@pavilion/stack';

export interface Run {
  /** How often to measure each side. Unset, the row chooses. */
  readonly rounds: number | undefined;
  /** Takes what ends each process and removes each folder that the row makes. */
  readonly cleanUps: CleanUps;
  progress(text: string): void;
}

/** `times` bounds the ratio of the two medians, and `value` our median itself. */
export interface Reach {
  readonly of: 'times' | 'value';
  readonly atMost?: number;
  readonly atLeast?: number;
}

export interface Figure {
  readonly what: string;
  readonly unit: string;
  readonly ours: readonly number[];
  readonly baseline?: readonly number[];
  /** Left out of a figure that is only reported. */
  readonly reach?: Reach;
}

/** Throws if the work was not really done: a wrong answer has no speed. */
export type Row = (run: Run) => Promise<Figure[]>;

type Sides<Sample> = Record<'ours' | 'baseline', (round: number) => Sample | Promise<Sample>>;

/** The sides take turns, and swap who goes first, so that a machine that drifts favours neither. */
export async function alternate<Sample>(
  rounds: number,
  sides: Sides<Sample>,
): Promise<{ ours: Sample[]; baseline: Sample[] }> {
  const samples = { ours: [] as Sample[], baseline: [] as Sample[] };
  for (let round = 0; round < rounds; round++) {
    const order = round % 2 === 0 ? (['baseline', 'ours'] as const) : (['ours', 'baseline'] as const);
    for (const side of order) samples[side].push(await sides[side](round));
  }
  return samples;
}
