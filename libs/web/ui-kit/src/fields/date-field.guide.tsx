import type { Guide } from '../story-support/guide';
import { DateField } from './date-field';
import { TextField } from './text-field';

export const guide: Guide = {
  covers: [DateField],
  use: [
    'For one day: a date of birth, or either end of a period.',
    'With `min` and `max`, so that the calendar offers only days that will be taken.',
  ],
  avoid: [
    'For the usual periods, such as the last 7 days: offer them as [segments](kit-navigation-segmented) first.',
  ],
  good: {
    text: 'The device’s own calendar, in the order that its owner expects.',
    shows: <DateField label="Date of birth" defaultValue="1990-03-04" />,
  },
  bad: {
    text: 'In a text field, 03/04 is March to some and April to others.',
    shows: <TextField label="Born on" defaultValue="03/04/90" />,
  },
  keys: [
    ['Tab', 'Moves through the day, month and year, as the browser orders them.'],
    ['↑, ↓', 'Changes that part. Digits can be typed too.'],
  ],
  heard: 'The browser’s own date control, with its label and its hint or error.',
};
