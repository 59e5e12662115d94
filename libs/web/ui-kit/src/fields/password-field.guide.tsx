import { type Guide, PRESS_KEYS } from '../story-support/guide';
import { PasswordField } from './password-field';

const TEXTS = { showText: 'Show password', hideText: 'Hide password' };

export const guide: Guide = {
  covers: [PasswordField],
  use: [
    'For a password, or a secret key in the back office.',
    'With `autoComplete` set to `current-password` or `new-password`, for password managers.',
  ],
  avoid: ['For a code that is used once: use the [one-time code](kit-fields-one-time-code) field.'],
  good: {
    text: 'The rule is there before the first try.',
    shows: (
      <PasswordField {...TEXTS} label="New password" hint="8 to 20 characters" autoComplete="new-password" />
    ),
  },
  bad: {
    text: 'The rule is kept secret even after the refusal.',
    shows: <PasswordField {...TEXTS} label="Password" defaultValue="short" error="Too weak" />,
  },
  keys: [
    ['Tab', 'Reaches the text, and then the eye.'],
    [PRESS_KEYS, 'On the eye, shows or hides the password.'],
  ],
  heard: 'A protected field. The eye is named by `showText` or `hideText`, whichever it would do.',
};
