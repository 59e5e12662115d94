import type { Guide } from '../story-support/guide';
import { TextField } from './text-field';

export const guide: Guide = {
  covers: [TextField],
  use: [
    'For one line of free text: a name, an email address, a search.',
    'With a `hint` for the rule, and an `error` that says what to change.',
    'With `hideLabel` only where an icon says the same, as in a search.',
  ],
  avoid: [
    'For what has a field of its own: an [amount](kit-fields-amount), a [phone number](kit-fields-phone), a [date](kit-fields-date), a [password](kit-fields-password) or a [code](kit-fields-one-time-code).',
  ],
  good: {
    text: 'The label and the rule stay in view while typing.',
    shows: <TextField required label="Username" hint="4 to 15 characters" autoComplete="username" />,
  },
  bad: {
    text: 'A placeholder as the label is gone at the first letter.',
    shows: <TextField hideLabel label="Your username" placeholder="Username, 4 to 15 characters" />,
  },
  keys: [
    ['Tab', 'Reaches the text, and any button in its box.'],
    ['Enter', 'Submits its form.'],
  ],
  heard:
    'Its label, whether it is required or invalid, and then its hint. An error is announced when it appears.',
};
