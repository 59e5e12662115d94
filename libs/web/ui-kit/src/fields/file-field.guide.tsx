import { Controlled } from '../story-support/controlled';
import { type Guide, ignore, PRESS_KEYS } from '../story-support/guide';
import { FileField } from './file-field';

const RULES = {
  accept: 'image/png,image/jpeg',
  maxBytes: 5_000_000,
  texts: {
    choose: 'Choose a file or drop it here',
    remove: 'Remove the file',
    tooLarge: 'That file is over 5 MB',
    wrongType: 'That is not a PNG or JPEG',
    uploading: 'Uploading',
  },
};

export const guide: Guide = {
  covers: [FileField],
  use: [
    'For one file: a receipt, a document, a statement, a logo.',
    'With the types and the size as its `hint`, and `progress` while it is sent.',
    'With `texts.camera` for paper, which players photograph.',
  ],
  avoid: ['For several files at once. Give each its own field and name, such as Front and Back.'],
  good: {
    text: 'It says what to send, and the limits come before the choice.',
    shows: (
      <Controlled<File | null> value={null}>
        {(file, set) => (
          <FileField
            {...RULES}
            label="Receipt"
            hint="PNG or JPEG, up to 5 MB"
            file={file}
            onFileChange={set}
          />
        )}
      </Controlled>
    ),
  },
  bad: {
    text: 'The player learns the rules by being refused.',
    shows: <FileField {...RULES} label="File" error="Upload failed" file={null} onFileChange={ignore} />,
  },
  keys: [
    ['Tab', 'Reaches the field, and then Remove once there is a file.'],
    [PRESS_KEYS, 'Opens the device’s file picker.'],
  ],
  heard: 'A file button with its label. The name of a chosen file is announced, and so is a refusal.',
};
