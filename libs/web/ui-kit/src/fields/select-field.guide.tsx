import type { Guide } from '../story-support/guide';
import { SelectField } from './select-field';

const optionsOf = (...labels: string[]): { value: string; label: string }[] =>
  labels.map((label) => ({ value: label, label }));

export const guide: Guide = {
  covers: [SelectField],
  use: ['For one choice among five or more, in a form or a filter.'],
  avoid: [
    'For two to four short choices: use [segments](kit-navigation-segmented), which show them all.',
    'For yes or no: use a [checkbox](kit-fields-checkbox-and-switch).',
    'For actions: use a [menu](kit-navigation-menu).',
  ],
  good: {
    text: 'A longer list, in the picker that the device’s owner knows.',
    shows: (
      <SelectField
        label="Sport"
        options={optionsOf('Cricket', 'Football', 'Tennis', 'Basketball', 'Horse racing')}
      />
    ),
  },
  bad: {
    text: 'Two presses and a hidden list, for a yes or a no.',
    shows: <SelectField label="Ask before placing a bet" options={optionsOf('Yes', 'No')} />,
  },
  keys: [
    ['Space', 'Opens the browser’s list.'],
    ['↑, ↓', 'Moves through the options. Typing jumps to one.'],
  ],
  heard: 'The browser’s own list, with its label and the chosen option.',
};
