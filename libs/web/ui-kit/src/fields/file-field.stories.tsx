import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ComponentProps } from 'react';
import { Controlled } from '../story-support/controlled';
import { narrow } from '../story-support/narrow';
import { stateGrid } from '../story-support/state-grid';
import { ignore } from '../story-support/guide';
import { FileField } from './file-field';

const file = new File([], 'receipt.pdf', { type: 'application/pdf' });

const texts = {
  choose: 'Choose a file or drop it here',
  remove: 'Remove the file',
  tooLarge: 'That file is over 5 MB',
  wrongType: 'That is not a PNG or JPEG',
  uploading: 'Uploading',
  camera: 'Take a photo',
};

export default {
  title: 'Kit/Fields/File',
  component: FileField,
  args: {
    label: 'Receipt',
    hint: 'PNG or JPEG, up to 5 MB',
    file: null,
    accept: 'image/png,image/jpeg',
    maxBytes: 5_000_000,
    texts,
  },
  decorators: [narrow],
  render: (args) => (
    <Controlled value={args.file}>
      {(value, set) => <FileField {...args} file={value} onFileChange={set} />}
    </Controlled>
  ),
} satisfies Meta<typeof FileField>;

type Story = StoryObj<typeof FileField>;

export const Empty: Story = {};
export const Chosen: Story = { args: { file } };
export const Uploading: Story = { args: { file, progress: 0.6 } };
export const Invalid: Story = { args: { error: 'Add the receipt' } };

export const States = stateGrid<ComponentProps<typeof FileField>>({
  variants: { empty: {}, chosen: { file } },
  states: { busy: { progress: 0.6 }, invalid: { error: 'Add the receipt' } },
  target: 'input',
  render: (props) => (
    <FileField
      label="Receipt"
      accept=".pdf"
      maxBytes={5_000_000}
      texts={texts}
      file={null}
      onFileChange={ignore}
      {...props}
    />
  ),
});
