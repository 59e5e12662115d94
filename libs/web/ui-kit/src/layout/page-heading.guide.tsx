import type { Guide } from '../story-support/guide';
import { PageHeading } from './page-heading';

export const guide: Guide = {
  covers: [PageHeading],
  use: [
    'Once, at the top of a page, in the words of the menu item that leads there.',
    'With the filters or actions of the whole page as `actions`.',
  ],
  avoid: [
    'For a section: use a [card’s](kit-layout-card) title.',
    'In a [panel](kit-overlays-side-panel), which has a title of its own.',
  ],
  good: {
    text: 'A short name, and a line that adds something.',
    shows: <PageHeading title="My bets" description="Open and settled, newest first." />,
  },
  bad: {
    text: 'A greeting hides the name, and the description repeats it.',
    shows: <PageHeading title="Welcome to your bets page!" description="This page shows your bets." />,
  },
  keys: [['Tab', 'Reaches its actions.']],
  heard: 'The page’s first-level heading.',
};
