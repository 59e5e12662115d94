import type { Guide } from '../story-support/guide';
import { FactList } from './fact-list';

export const guide: Guide = {
  covers: [FactList],
  use: [
    'For the names and values of one record: a bet’s terms, a payment’s details.',
    'Where some facts may be missing. They are left out, but a zero is shown.',
    'With a `className`, since it has no look of its own.',
  ],
  avoid: [
    'For several records: use a [table](kit-data-table).',
    'For a figure that should stand out: use a [stat](kit-data-stat).',
  ],
  good: {
    text: 'The missing email is passed as null, and takes no room.',
    shows: (
      <FactList
        facts={[
          ['Username', <b key="name">asha</b>],
          ['Email', null],
          ['Open bets', <b key="bets">0</b>],
        ]}
      />
    ),
  },
  bad: {
    text: 'Fillers make the reader hunt for the one fact there is.',
    shows: (
      <FactList
        facts={[
          ['Username', 'asha'],
          ['Email', 'N/A'],
          ['Agent', '-'],
        ]}
      />
    ),
  },
  keys: [],
  heard: 'A description list: each name, then its value.',
};
