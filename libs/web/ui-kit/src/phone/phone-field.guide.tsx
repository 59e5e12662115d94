import { TextField } from '../fields/text-field';
import { Controlled } from '../story-support/controlled';
import { type Guide, PRESS_KEYS } from '../story-support/guide';
import { PhoneField } from './phone-field';

export const guide: Guide = {
  covers: [PhoneField],
  use: [
    'For every mobile number. It reads `06 12 34 56 78`, `+33 (0)6…` and `0033…` alike.',
    'With the brand’s countries as `onlyCountries`. With just one, the list goes.',
  ],
  avoid: ['Where a username may be typed in its place: use a [text field](kit-fields-text).'],
  good: {
    text: 'Any usual form is taken, and the hint says why it is asked for.',
    shows: (
      <Controlled value="">
        {(value, set) => (
          <PhoneField
            label="Mobile number"
            hint="We will text you a code"
            locale="en"
            texts={{ country: 'Country', search: 'Search countries', noMatch: 'No country matches' }}
            value={value}
            onChange={set}
          />
        )}
      </Controlled>
    ),
  },
  bad: {
    text: 'The player is made to do the formatting.',
    shows: (
      <TextField
        label="Phone"
        defaultValue="06 12 34 56 78"
        error="Use the form 33XXXXXXXXX, without spaces"
      />
    ),
  },
  keys: [
    ['Tab', 'Reaches the country, and then the number.'],
    [PRESS_KEYS, 'On the country, opens the list with the focus in its search.'],
    ['↑, ↓', 'Moves through the countries, and round at the ends.'],
    ['Enter', 'In the list, chooses the country and goes to the number.'],
    ['Escape', 'Closes the list, and leaves a panel around it open.'],
  ],
  heard: 'A button such as “Country: France”, and then the number with its label.',
};
