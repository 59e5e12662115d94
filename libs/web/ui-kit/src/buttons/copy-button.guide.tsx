import { Row } from '../story-support/arrange';
import { type Guide, PRESS_KEYS } from '../story-support/guide';
import { CopyButton } from './copy-button';

export const guide: Guide = {
  covers: [CopyButton],
  use: [
    'Beside a value that must arrive exactly: an address, a reference, a link, a seed.',
    'With `showLabel` where copying is the main thing to do.',
  ],
  avoid: [
    'In place of the value. Players check what they paste against what they see.',
    'With a toast. It confirms by itself, with a tick for two seconds.',
  ],
  good: {
    text: 'The value is in view, and the label says which one is copied.',
    shows: (
      <Row>
        <span>
          Reference <b>9AB7C2D1EF</b>
        </span>
        <CopyButton text="9AB7C2D1EF" label="Copy the reference" copiedLabel="Copied" />
      </Row>
    ),
  },
  bad: {
    text: 'Nothing says what will be on the clipboard.',
    shows: <CopyButton showLabel text="9AB7C2D1EF" label="Copy" copiedLabel="Copied" />,
  },
  keys: [[PRESS_KEYS, 'Copies the text. The focus stays on the button.']],
  heard: 'Its `label`, and then `copiedLabel` once the text is really on the clipboard.',
};
