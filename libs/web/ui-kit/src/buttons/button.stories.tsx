import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ComponentProps } from 'react';
import { Plus } from 'lucide-react';
import { fn } from 'storybook/test';
import { stateGrid } from '../story-support/state-grid';
import { Button } from './button';

export default {
  title: 'Kit/Actions/Button',
  component: Button,
  args: { children: 'Place bet', onClick: fn() },
} satisfies Meta<typeof Button>;

type Story = StoryObj<typeof Button>;

export const Primary: Story = {};
export const Secondary: Story = { args: { variant: 'secondary', children: 'Cancel' } };
export const Ghost: Story = { args: { variant: 'ghost', children: 'Clear all' } };
export const Danger: Story = { args: { variant: 'danger', children: 'Sign out everywhere' } };
export const Back: Story = { args: { variant: 'back' } };
export const Lay: Story = { args: { variant: 'lay' } };
export const SmallWithIcon: Story = { args: { size: 'sm', icon: <Plus />, children: 'Add a stake' } };
export const LargeBlock: Story = { args: { size: 'lg', block: true } };
export const Busy: Story = { args: { busy: true } };
export const Disabled: Story = { args: { disabled: true } };

export const States = stateGrid<ComponentProps<typeof Button>>({
  variants: {
    primary: { variant: 'primary' },
    secondary: { variant: 'secondary' },
    ghost: { variant: 'ghost' },
    danger: { variant: 'danger' },
    back: { variant: 'back' },
    lay: { variant: 'lay' },
  },
  states: { disabled: { disabled: true }, busy: { busy: true } },
  target: 'button',
  render: (props) => <Button {...props}>Save</Button>,
});
