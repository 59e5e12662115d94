import { Controlled } from '../story-support/controlled';
import { type Guide, ignore } from '../story-support/guide';
import { AmountField } from './amount-field';

export const guide: Guide = {
  covers: [AmountField],
  use: [
    'For a stake, a payment, a limit or odds. See [money](patterns--money) for how the text is read.',
    'With a `stepper` where values have natural steps, as odds have.',
    'With the limits as its `hint`, before the player can break them.',
  ],
  avoid: [
    'For digits that are no quantity, such as a card number: use a [text field](kit-fields-text).',
    'With a value that is corrected while it is typed. Keep the text, and say what is wrong.',
  ],
  good: {
    text: 'The unit and the limits are in view, and phones show the number pad.',
    shows: (
      <Controlled value="">
        {(value, set) => (
          <AmountField
            label="Amount"
            unit="EUR"
            hint="From 10.00 to 20,000.00"
            value={value}
            onValueChange={set}
          />
        )}
      </Controlled>
    ),
  },
  bad: {
    text: 'No unit, and the player must guess at the limit.',
    shows: <AmountField label="Value" value="5" error="Invalid amount" onValueChange={ignore} />,
  },
  keys: [
    ['Tab', 'Reaches the text. The stepper’s buttons are passed over.'],
    ['↑, ↓', 'With a stepper, goes one step up or down.'],
    ['Enter', 'Submits its form.'],
  ],
  heard:
    'Its label, then its hint or error. The `unit` is not part of its name, so say it in the hint if it could be in doubt.',
};
