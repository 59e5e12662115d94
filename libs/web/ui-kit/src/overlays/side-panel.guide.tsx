import { Button } from '../buttons/button';
import { TextField } from '../fields/text-field';
import type { Guide } from '../story-support/guide';
import { Opener } from '../story-support/opener';
import { SidePanel } from './side-panel';

export const guide: Guide = {
  covers: [SidePanel],
  use: [
    'For a form or details that should not lose the page behind: logging in, editing a record.',
    'On the `left` for the site’s menu, and on the `right` for all else.',
  ],
  avoid: [
    'For one question: use a [confirmation](kit-overlays-confirm).',
    'For what needs an address of its own, or much width. Make it a page.',
  ],
  good: {
    text: 'One task, named by the title, with its button in the footer.',
    shows: (
      <Opener label="Open a form">
        {(open, close) => (
          <SidePanel
            open={open}
            onClose={close}
            title="Forgot password"
            description="We will text you a code."
            closeLabel="Close"
            footer={
              <Button block onClick={close}>
                Send the code
              </Button>
            }
          >
            <TextField label="Mobile number" />
          </SidePanel>
        )}
      </Opener>
    ),
  },
  bad: {
    text: 'A phone’s whole screen, taken for one word.',
    shows: (
      <Opener label="Open a message">
        {(open, close) => (
          <SidePanel open={open} onClose={close} title="Information" closeLabel="Close">
            Saved.
          </SidePanel>
        )}
      </Opener>
    ),
  },
  keys: [
    ['Tab', 'Goes round its controls. The focus starts on the first, and Close is the last.'],
    ['Escape', 'Closes it, and returns to what opened it. So does the browser’s Back, on a site.'],
  ],
  heard: 'A modal dialog, with its title and description.',
};
