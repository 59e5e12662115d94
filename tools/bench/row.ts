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

type Side<Sample> = (round: number) => Sample | Promise<Sample>;

/** The sides take turns, and swap who goes first, so that a machine that drifts favours neither. */
export async function alternate<Ours, Baseline = Ours>(
  rounds: number,
  sides: { ours: Side<Ours>; baseline: Side<Baseline> },
): Promise<{ ours: Ours[]; baseline: Baseline[] }> {
  const samples = { ours: [] as Ours[], baseline: [] as Baseline[] };
  for (let round = 0; round < rounds; round++) {
    if (round % 2 === 1) samples.ours.push(await sides.ours(round));
    samples.baseline.push(await sides.baseline(round));
    if (round % 2 === 0) samples.ours.push(await sides.ours(round));
  }
  return samples;
}

/** Gives the way to make a figure from one reading of both sides' samples. */
export const figuresFrom =
  <Sample>({ ours, baseline }: Record<'ours' | 'baseline', readonly Sample[]>) =>
  (what: string, unit: string, read: (sample: Sample) => number, reach?: Reach): Figure => ({
    what,
    unit,
    ours: ours.map(read),
    baseline: baseline.map(read),
    reach,
  });
