import type { ReactElement } from 'react';

interface Example {
  text: string;
  shows: ReactElement;
}

/**
 * What Storybook says of a component, from `NAME.guide.tsx` beside `NAME.stories.tsx`.
 * Its texts may hold `code`, and [links](to-a-story-id).
 */
export interface Guide {
  /** The kit's exports that it speaks for. */
  covers: readonly unknown[];
  use: readonly string[];
  avoid: readonly string[];
  good: Example;
  bad: Example;
  /** Alternatives are parted by commas. Empty if it never takes the focus. */
  keys: readonly (readonly [keys: string, effect: string])[];
  /** What a screen reader says of it. */
  heard: string;
}

export const PRESS_KEYS = 'Enter, Space';

/** For an example that only has to be looked at. */
export const ignore = (): void => undefined;
