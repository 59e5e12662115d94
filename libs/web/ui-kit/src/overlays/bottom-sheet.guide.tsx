import { Button } from '../buttons/button';
import { TextField } from '../fields/text-field';
import { Stack } from '../story-support/arrange';
import type { Guide } from '../story-support/guide';
import { Opener } from '../story-support/opener';
import { BottomSheet } from './bottom-sheet';

export const guide: Guide = {
  covers: [BottomSheet],
  use: [
    'On a phone, for a short task that belongs to the page behind: the bet slip, a choice of bets.',
    'With the main button as its `footer`, which stays in view.',
  ],
  avoid: [
    'For a long form: use a [side panel](kit-overlays-side-panel).',
    'For a yes or a no: use a [confirmation](kit-overlays-confirm).',
  ],
  good: {
    text: 'One short task, with its button under the thumb.',
    shows: (
      <Opener label="Open the bet slip">
        {(open, close) => (
          <BottomSheet
            open={open}
            onClose={close}
            title="Bet slip"
            closeLabel="Close"
            footer={
              <Button block variant="back" onClick={close}>
                Place bet
              </Button>
            }
          >
            <TextField label="Stake" inputMode="decimal" />
          </BottomSheet>
        )}
      </Opener>
    ),
  },
  bad: {
    text: 'A long form fights the keyboard for room, and one drag throws it away.',
    shows: (
      <Opener label="Open a long form">
        {(open, close) => (
          <BottomSheet open={open} onClose={close} title="Register" closeLabel="Close">
            <Stack>
              {['Name', 'Username', 'Email', 'Street', 'Town', 'Postcode'].map((label) => (
                <TextField key={label} label={label} />
              ))}
            </Stack>
          </BottomSheet>
        )}
      </Opener>
    ),
  },
  keys: [
    [
      'Tab',
      'Goes round its controls. The focus starts on the sheet itself, so that no keyboard rises over it.',
    ],
    ['Escape', 'Closes it, and returns to what opened it. So does the browser’s Back, on a site.'],
  ],
  heard: 'A modal dialog, with its title and description.',
};
