import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ComponentProps } from 'react';
import { stateGrid } from '../story-support/state-grid';
import { Checkbox, Switch } from './toggle';

export default {
  title: 'Kit/Fields/Checkbox and switch',
  component: Checkbox,
  args: { label: 'Ask before placing a bet' },
} satisfies Meta<typeof Checkbox>;

type Story = StoryObj<typeof Checkbox>;

export const Unchecked: Story = {};
export const Checked: Story = { args: { defaultChecked: true, hint: 'On this device' } };
export const Disabled: Story = { args: { disabled: true } };
export const SwitchOff: Story = { render: (args) => <Switch {...args} /> };
export const SwitchOn: Story = { ...SwitchOff, args: { defaultChecked: true } };

export const States = stateGrid<ComponentProps<typeof Checkbox>>({
  variants: {
    unchecked: {},
    checked: { defaultChecked: true },
    'switch off': { role: 'switch' },
    'switch on': { role: 'switch', defaultChecked: true },
  },
  states: { disabled: { disabled: true } },
  target: 'input',
  render: (props) => <Checkbox label="Ask first" {...props} />,
});
