import type { Guide } from '../story-support/guide';
import { Stat } from './stat';

export const guide: Guide = {
  covers: [Stat],
  use: [
    'For the few figures that sum up a page: balance, exposure, profit.',
    'With a `tone` only for a gain or a loss, and then with its sign.',
  ],
  avoid: [
    'For many details: use a [fact list](kit-data-fact-list).',
    'For a status: use a [badge](kit-feedback-badge).',
  ],
  good: {
    text: 'The sign says it, and the colour agrees.',
    shows: <Stat label="Profit" value="−60.00" tone="negative" hint="After commission" />,
  },
  bad: {
    text: 'Without its sign, a loss reads as a profit to anyone who misses the red.',
    shows: <Stat label="Profit" value="60" tone="negative" />,
  },
  keys: [],
  heard: 'Its label, value and hint. The tone is not said.',
};
