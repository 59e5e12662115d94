import { Stat } from '../layout/stat';
import { Stack } from '../story-support/arrange';
import type { Guide } from '../story-support/guide';
import { LineChart } from './line-chart';

export const guide: Guide = {
  covers: [LineChart],
  use: [
    'For the shape of a change: a price’s history, a running profit.',
    'Beside the latest figure, since it has no axes.',
  ],
  avoid: [
    'Where exact values must be read: use a [table](kit-data-table).',
    'For categories, or points unevenly spaced in time: use a [bar chart](kit-data-bar-chart).',
  ],
  good: {
    text: 'The figure gives the scale, and the line gives the trend.',
    shows: (
      <Stack>
        <Stat label="Profit this month" value="+140.00" tone="positive" />
        <LineChart
          label="Profit fell to −55, then rose to 140"
          tone="positive"
          values={[0, -20, -55, 30, 90, 140]}
        />
      </Stack>
    ),
  },
  bad: {
    text: 'It always fills its height, so alone a move from 2.00 to 2.02 looks like a surge.',
    shows: <LineChart label="Chart" values={[2, 2, 2.02]} />,
  },
  keys: [],
  heard: 'A picture named by `label`. Say the trend in it, and not the word “chart”.',
};
