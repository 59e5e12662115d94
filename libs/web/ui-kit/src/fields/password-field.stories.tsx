import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ComponentProps } from 'react';
import { narrow } from '../story-support/narrow';
import { FIELD_STATES, stateGrid } from '../story-support/state-grid';
import { PasswordField } from './password-field';

export default {
  title: 'Kit/Fields/Password',
  component: PasswordField,
  args: { label: 'Password', showText: 'Show password', hideText: 'Hide password' },
  decorators: [narrow],
} satisfies Meta<typeof PasswordField>;

type Story = StoryObj<typeof PasswordField>;

export const Empty: Story = {};
export const Invalid: Story = {
  args: { defaultValue: 'short', error: 'Password must be 8 to 20 characters.' },
};
export const Disabled: Story = { args: { disabled: true } };

export const States = stateGrid<ComponentProps<typeof PasswordField>>({
  variants: { empty: {}, filled: { defaultValue: 'long enough' } },
  states: FIELD_STATES,
  target: 'input',
  render: (props) => (
    <PasswordField label="Password" showText="Show password" hideText="Hide password" {...props} />
  ),
});
