import type { Guide } from '../story-support/guide';
import { BarChart } from './bar-chart';

export const guide: Guide = {
  covers: [BarChart],
  use: [
    'To compare a few figures in one unit, such as profit by sport.',
    'Where some may be below zero. Those run left, in the negative colour.',
  ],
  avoid: [
    'For change over many points: use a [line chart](kit-data-line-chart).',
    'For one figure: use a [stat](kit-data-stat), or [progress](kit-feedback-progress) if it has a target.',
  ],
  good: {
    text: 'One unit, in order of size, and each figure has its sign.',
    shows: (
      <BarChart
        label="Profit by sport"
        bars={[
          { label: 'Cricket', value: 120, text: '+120.00' },
          { label: 'Tennis', value: 60, text: '+60.00' },
          { label: 'Football', value: -45, text: '−45.00' },
        ]}
      />
    ),
  },
  bad: {
    text: 'Money, a count and a share on one scale: the lengths mean nothing.',
    shows: (
      <BarChart
        label="This month"
        bars={[
          { label: 'Staked', value: 900, text: '900.00' },
          { label: 'Bets', value: 31, text: '31' },
          { label: 'Won', value: 48, text: '48%' },
        ]}
      />
    ),
  },
  keys: [],
  heard: 'A list named by `label`, with each bar’s name and `text`. The bars themselves are passed over.',
};
