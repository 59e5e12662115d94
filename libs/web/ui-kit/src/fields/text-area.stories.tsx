import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ComponentProps } from 'react';
import { narrow } from '../story-support/narrow';
import { FIELD_STATES, stateGrid } from '../story-support/state-grid';
import { TextArea } from './text-area';

export default {
  title: 'Kit/Fields/Text area',
  component: TextArea,
  args: { label: 'Message' },
  decorators: [narrow],
} satisfies Meta<typeof TextArea>;

type Story = StoryObj<typeof TextArea>;

export const Empty: Story = {};
export const Invalid: Story = { args: { error: 'Message cannot be empty' } };
export const Disabled: Story = { args: { disabled: true } };

export const States = stateGrid<ComponentProps<typeof TextArea>>({
  variants: { empty: {}, filled: { defaultValue: 'Why did my bet lapse?' } },
  states: FIELD_STATES,
  target: 'textarea',
  render: (props) => <TextArea label="Message" {...props} />,
});
