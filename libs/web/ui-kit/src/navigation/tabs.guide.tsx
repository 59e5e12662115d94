import { Controlled } from '../story-support/controlled';
import { type Guide, ignore } from '../story-support/guide';
import { Tabs } from './tabs';

export const guide: Guide = {
  covers: [Tabs],
  use: [
    'For views of one subject that are needed one at a time: open and settled bets.',
    'With a `count` where something waits in a tab.',
  ],
  avoid: [
    'To filter one list: use [segments](kit-navigation-segmented).',
    'For steps in an order, or for things to compare.',
  ],
  good: {
    text: 'Short nouns of one kind, the most needed first.',
    shows: (
      <Controlled value="open">
        {(value, set) => (
          <Tabs
            label="Bets"
            value={value}
            onChange={set}
            tabs={[
              { value: 'open', label: 'Open', count: 2 },
              { value: 'settled', label: 'Settled' },
            ]}
          >
            Your {value} bets.
          </Tabs>
        )}
      </Controlled>
    ),
  },
  bad: {
    text: 'Steps as tabs can be skipped, and hide each other’s errors.',
    shows: (
      <Tabs
        label="Deposit"
        value="1"
        onChange={ignore}
        tabs={['1', '2', '3'].map((value) => ({ value, label: `Step ${value}` }))}
      >
        Choose an amount.
      </Tabs>
    ),
  },
  keys: [
    ['Tab', 'Reaches the open tab, and then its panel.'],
    ['←, →', 'Opens the tab before or after, and round from the last to the first.'],
    ['Home, End', 'Opens the first or the last tab.'],
  ],
  heard: 'A tab list named by `label`. Each tab is read with its count, and names its panel.',
};
