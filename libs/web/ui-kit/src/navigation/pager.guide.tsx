import { type Guide, ignore, PRESS_KEYS } from '../story-support/guide';
import { Pager } from './pager';

export const guide: Guide = {
  covers: [Pager],
  use: [
    'Under a [table](kit-data-table) or a list that is read a page at a time.',
    'With Newer and Older for a list by date, which Previous and Next leave in doubt.',
  ],
  avoid: ['When everything fits on one page.', 'For the steps of a form.'],
  good: {
    text: 'The labels say which way time runs.',
    shows: (
      <Pager
        label="Pages of bets"
        previousLabel="Newer"
        nextLabel="Older"
        status="Page 2"
        onPrevious={ignore}
        onNext={ignore}
      />
    ),
  },
  bad: {
    text: 'Two dead buttons under a short list.',
    shows: <Pager label="Pages" previousLabel="Previous" nextLabel="Next" status="Page 1" />,
  },
  keys: [
    ['Tab', 'Reaches each button that has a page to go to.'],
    [PRESS_KEYS, 'Turns the page.'],
  ],
  heard: 'A navigation named by `label`. Its `status` is announced when it changes.',
};
