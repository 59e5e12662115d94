import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ComponentProps } from 'react';
import { User } from 'lucide-react';
import { narrow } from '../story-support/narrow';
import { FIELD_STATES, stateGrid } from '../story-support/state-grid';
import { TextField } from './text-field';

export default {
  title: 'Kit/Fields/Text',
  component: TextField,
  args: { label: 'Username' },
  decorators: [narrow],
} satisfies Meta<typeof TextField>;

type Story = StoryObj<typeof TextField>;

export const Empty: Story = {};
export const Invalid: Story = { args: { required: true, error: 'Username cannot be empty' } };
export const Disabled: Story = { args: { disabled: true } };
export const WithHintAndIcon: Story = {
  args: { hint: '4 to 15 characters', leading: <User />, defaultValue: 'opener' },
};

export const States = stateGrid<ComponentProps<typeof TextField>>({
  variants: {
    empty: {},
    filled: { defaultValue: 'opener' },
    'with an icon and a hint': { leading: <User />, hint: '4 to 15 characters' },
  },
  states: FIELD_STATES,
  target: 'input',
  render: (props) => <TextField label="Username" {...props} />,
});
