import { Button } from '../buttons/button';
import type { Guide } from '../story-support/guide';
import { showToast } from './toast-queue';
import { Toaster } from './toaster';

export const guide: Guide = {
  covers: [Toaster, showToast],
  use: [
    'For news from elsewhere: a bet was matched, a deposit arrived. It stays five seconds.',
    'With `brief` to confirm what the player just did. It stays one second.',
    'For the outcome of an action whose page the player has left.',
  ],
  avoid: [
    'For a refusal of the form in view: put a [notice](kit-feedback-notice) by its button.',
    'For anything that needs an answer, or must not be missed.',
  ],
  good: {
    text: 'The news is whole in a title and a line.',
    shows: (
      <>
        <Button
          variant="secondary"
          onClick={() =>
            showToast({ kind: 'success', title: 'Bet matched', message: '50.00 at 2.04 on Harbour Kings' })
          }
        >
          Tell of a matched bet
        </Button>
        <Toaster label="Notifications" closeLabel="Close" />
      </>
    ),
  },
  bad: {
    text: 'Instructions that are gone before they can be followed.',
    shows: (
      <Button
        variant="secondary"
        onClick={() =>
          showToast({
            kind: 'error',
            brief: true,
            message: 'To withdraw, open your profile, choose Verification and send both sides of a document.',
          })
        }
      >
        Give instructions
      </Button>
    ),
  },
  keys: [
    ['Alt + T', 'Goes to the toasts. They never take the focus by themselves.'],
    ['Tab', 'Reaches each toast and its close button.'],
  ],
  heard: 'Its title and message, once the reader has finished speaking. The same words twice make one toast.',
};
