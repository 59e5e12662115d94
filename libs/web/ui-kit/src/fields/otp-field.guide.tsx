import { Row } from '../story-support/arrange';
import { Controlled } from '../story-support/controlled';
import type { Guide } from '../story-support/guide';
import { OtpField } from './otp-field';
import { TextField } from './text-field';

export const guide: Guide = {
  covers: [OtpField],
  use: [
    'For a code of digits from a text message or an authenticator.',
    'With a `hint` that says where the code went. A whole pasted message is searched for it.',
  ],
  avoid: ['For a code with letters, such as a bonus code: use a [text field](kit-fields-text).'],
  good: {
    text: 'One input, which a phone can fill from the message.',
    shows: (
      <Controlled value="">
        {(value, set) => (
          <OtpField label="Code" hint="Sent to the number ending in 78" value={value} onValueChange={set} />
        )}
      </Controlled>
    ),
  },
  bad: {
    text: 'A box for each digit breaks pasting, autofill and correction.',
    shows: (
      <Row>
        {[1, 2, 3, 4].map((place) => (
          <div key={place} style={{ width: 44 }}>
            <TextField hideLabel label={`Digit ${place}`} maxLength={1} />
          </div>
        ))}
      </Row>
    ),
  },
  keys: [
    ['0–9', 'Adds a digit, up to `length`. Anything else is dropped.'],
    ['Enter', 'Submits its form.'],
  ],
  heard: 'One text field, with its label and its hint or error.',
};
