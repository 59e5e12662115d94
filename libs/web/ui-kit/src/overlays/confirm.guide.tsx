import { type Guide, PRESS_KEYS } from '../story-support/guide';
import { Opener } from '../story-support/opener';
import { Confirm } from './confirm';

export const guide: Guide = {
  covers: [Confirm],
  use: [
    'Before what cannot be undone: a self-exclusion, voiding a market, removing a record.',
    'With `danger` when something is lost, and `busy` until the server has answered.',
  ],
  avoid: [
    'For what is done often or can be undone. People learn to press through it.',
    'Only to tell something: use a [notice](kit-feedback-notice) or a [toast](kit-feedback-toast).',
  ],
  good: {
    text: '“Cancel this bet?” is answered by “Cancel the bet” or “Keep it”.',
    shows: (
      <Opener label="Ask clearly">
        {(open, close) => (
          <Confirm
            danger
            open={open}
            title="Cancel this bet?"
            description="The part that is already matched stands."
            confirmLabel="Cancel the bet"
            cancelLabel="Keep it"
            onConfirm={close}
            onCancel={close}
          />
        )}
      </Opener>
    ),
  },
  bad: {
    text: '“Are you sure?” with OK and Cancel: which of them cancels the bet?',
    shows: (
      <Opener label="Ask vaguely">
        {(open, close) => (
          <Confirm
            open={open}
            title="Are you sure?"
            confirmLabel="OK"
            cancelLabel="Cancel"
            onConfirm={close}
            onCancel={close}
          />
        )}
      </Opener>
    ),
  },
  keys: [
    ['Tab', 'Goes round its controls. The focus starts on the safe answer, or on a field if it holds one.'],
    [PRESS_KEYS, 'Answers. The confirming button ignores its first half second.'],
    ['Escape', 'Cancels, unless it is busy, and returns to what opened it.'],
  ],
  heard: 'An alert dialog, with its title and description.',
};
