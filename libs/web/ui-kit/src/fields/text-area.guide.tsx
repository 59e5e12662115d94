import type { Guide } from '../story-support/guide';
import { TextArea } from './text-area';

export const guide: Guide = {
  covers: [TextArea],
  use: ['For sentences: a message to support, the reason for a decision.'],
  avoid: ['For a name, a reference or an address on one line: use a [text field](kit-fields-text).'],
  good: {
    text: 'The hint says what makes a useful answer.',
    shows: <TextArea label="Message" hint="Name the match, and say when you placed the bet." />,
  },
  bad: {
    text: 'So much room invites more than is wanted, and Enter no longer submits.',
    shows: <TextArea label="Username" />,
  },
  keys: [
    ['Enter', 'Starts a new line. It does not submit the form.'],
    ['Tab', 'Leaves the field.'],
  ],
  heard: 'A text field of several lines, with its label and its hint or error.',
};
