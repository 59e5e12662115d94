import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ComponentProps } from 'react';
import { Bell } from 'lucide-react';
import { stateGrid } from '../story-support/state-grid';
import { IconButton } from './icon-button';

export default {
  title: 'Kit/Actions/Icon button',
  component: IconButton,
  args: { label: 'Notifications', icon: <Bell /> },
} satisfies Meta<typeof IconButton>;

type Story = StoryObj<typeof IconButton>;

export const Plain: Story = {};
export const WithCount: Story = { args: { count: 3, label: 'Notifications, 3 unread' } };
export const Disabled: Story = { args: { disabled: true, variant: 'secondary' } };

export const States = stateGrid<ComponentProps<typeof IconButton>>({
  variants: {
    ghost: { variant: 'ghost' },
    secondary: { variant: 'secondary' },
    primary: { variant: 'primary' },
    danger: { variant: 'danger' },
    'with a count': { count: 3 },
  },
  states: { disabled: { disabled: true }, busy: { busy: true } },
  target: 'button',
  render: (props) => <IconButton label="Notifications" icon={<Bell />} {...props} />,
});
