import { Row, Stack } from '../story-support/arrange';
import type { Guide } from '../story-support/guide';
import { Skeleton, SkeletonRows } from './skeleton';

export const guide: Guide = {
  covers: [Skeleton, SkeletonRows],
  use: [
    'For a view’s first load, at the size of what will come, so that nothing jumps.',
    '`SkeletonRows` for a list. A [table](kit-data-table) draws its own when it is `loading`.',
  ],
  avoid: [
    'For an action on its way: make its [button](kit-actions-button) `busy`.',
    'For a refresh. Leave the earlier data on show.',
  ],
  good: {
    text: 'It has the shape of the avatar and the two lines that follow.',
    shows: (
      <Row>
        <Skeleton round width={40} height={40} />
        <Stack>
          <Skeleton width={160} height={14} />
          <Skeleton width={100} height={12} />
        </Stack>
      </Row>
    ),
  },
  bad: {
    text: 'One thin line for a whole list: the page jumps when the rows arrive.',
    shows: <Skeleton width={60} height={8} />,
  },
  keys: [],
  heard: 'A lone `Skeleton` is silent. `SkeletonRows` is a status, named by its `label`.',
};
