import { type Guide, PRESS_KEYS } from '../story-support/guide';
import { CommitButton } from './commit-button';

export const guide: Guide = {
  covers: [CommitButton],
  use: [
    'For any press that stakes, moves money or decides a request.',
    'Where one button changes its job, as Start becomes Cash out. Pass the job, or the quote, as `meaning`.',
  ],
  avoid: [
    'Where quick presses are each meant, as with plinko’s balls: use a [button](kit-actions-button).',
    'In place of a question. What cannot be undone and is seldom done also needs a [confirmation](kit-overlays-confirm).',
  ],
  good: {
    text: 'It names the amount that the press agrees to.',
    shows: (
      <CommitButton size="lg" block meaning="14.78">
        Cash out 14.78
      </CommitButton>
    ),
  },
  bad: {
    text: 'The player must look elsewhere to learn what they are agreeing to.',
    shows: (
      <CommitButton size="lg" block>
        Confirm
      </CommitButton>
    ),
  },
  keys: [
    ['Tab', 'Reaches it. It keeps the focus while it waits.'],
    [
      PRESS_KEYS,
      'Presses it, except for half a second after it appears, changes its meaning or was pressed.',
    ],
  ],
  heard:
    'Its text, as a button. It is said to be unavailable during that half second, though it looks the same.',
};
