import type { TFunction } from 'i18next';
import type { ComponentType, ReactNode } from 'react';

/** What a match's card shows of a score. The landing page loads it, so it stands apart from the view. */
export interface SportSummary<Score> {
  /** Where the match stands, in one line. */
  situation(t: TFunction, score: Score): string;
  /** What stands by a runner's name. Nothing for one that is not a side, such as the draw. */
  figure(t: TFunction, score: Score, runnerName: string): [main: ReactNode, rest?: string] | undefined;
  /** More of the play, for a card that stands alone. */
  strip?(t: TFunction, score: Score): { content: ReactNode; caption: string } | undefined;
}

export interface SportView<Score> {
  /** A path on a grid of 24. */
  icon: string;
  /** What is drawn behind the scoreboard. */
  ground: 'oval' | 'pitch' | 'court';
  Board: ComponentType<{ score: Score; teams: string[] }>;
  /** Under the scoreboard. */
  Details?: ComponentType<{ score: Score }>;
}

export const BALL_ICON = 'M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0';
