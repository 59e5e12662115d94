import type { Guide } from '../story-support/guide';
import { TimeChart } from './time-chart';

const profit = {
  label: 'Running result',
  tone: 'positive' as const,
  points: [0, -20, -55, 30, 90, 140].map((value, at) => ({ at, value })),
  tickText: String,
  timeText: (at: number): string => `Day ${at + 1}`,
  readout: ({ at, value }: { at: number; value: number }): string => `Day ${at + 1} · ${value}`,
};

export const guide: Guide = {
  covers: [TimeChart],
  use: ['For a value over time whose points are read one by one: a running profit, a price.'],
  avoid: ['For a trend beside a figure: use a [line chart](kit-data-line-chart).'],
  good: {
    text: 'The ticks enclose the values closely. `axisTicks` gives such ticks.',
    shows: <TimeChart {...profit} ticks={[-100, 0, 100, 200]} />,
  },
  bad: {
    text: 'Ticks far beyond the values flatten the line.',
    shows: <TimeChart {...profit} ticks={[-5000, 0, 5000]} />,
  },
  keys: [['←, →', 'Reads the point before or after.']],
  heard: 'A slider named by `label`, whose value is the `readout` of its point.',
};
