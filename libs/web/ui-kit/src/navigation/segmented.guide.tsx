import { Controlled } from '../story-support/controlled';
import { type Guide, ignore } from '../story-support/guide';
import { Segmented } from './segmented';

const optionsOf = (...labels: string[]): { value: string; label: string }[] =>
  labels.map((label) => ({ value: label, label }));

export const guide: Guide = {
  covers: [Segmented],
  use: ['For one of two to four short choices that acts at once: a filter, a period, a format.'],
  avoid: [
    'To swap whole views: use [tabs](kit-navigation-tabs).',
    'For many or long choices: use a [select](kit-fields-select).',
  ],
  good: {
    text: 'Every choice is in view, in a word.',
    shows: (
      <Controlled value="Decimal">
        {(value, set) => (
          <Segmented
            label="Odds format"
            value={value}
            onChange={set}
            options={optionsOf('Decimal', 'Fractional', 'American')}
          />
        )}
      </Controlled>
    ),
  },
  bad: {
    text: 'The last choices are out of sight, and nothing says so.',
    shows: (
      <Segmented
        label="Kind"
        value="Everything"
        onChange={ignore}
        options={optionsOf(
          'Everything',
          'Deposits and withdrawals',
          'Exchange results',
          'Casino rounds',
          'Bonuses',
        )}
      />
    ),
  },
  keys: [
    ['Tab', 'Reaches the chosen segment. The group is one stop.'],
    ['←, →, ↑, ↓', 'Chooses the segment before or after.'],
  ],
  heard: 'A group of radio buttons named by `label`.',
};
