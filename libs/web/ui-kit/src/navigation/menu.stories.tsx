import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ComponentProps } from 'react';
import { LogOut, Ticket, User } from 'lucide-react';
import { fn, screen } from 'storybook/test';
import { stateGrid } from '../story-support/state-grid';
import { Menu } from './menu';

export default {
  title: 'Kit/Navigation/Menu',
  component: Menu,
  args: {
    label: 'Account',
    trigger: 'Account',
    align: 'start',
    items: [
      { id: 'profile', label: 'Profile', icon: <User />, onSelect: fn() },
      { id: 'bets', label: 'My bets', icon: <Ticket />, onSelect: fn() },
      { id: 'out', label: 'Sign out', icon: <LogOut />, danger: true, separated: true, onSelect: fn() },
    ],
  },
} satisfies Meta<typeof Menu>;

type Story = StoryObj<typeof Menu>;

export const Closed: Story = {};
export const Open: Story = {
  args: { header: <strong>Sample Player</strong> },
  parameters: { layout: 'fullscreen' },
  play: async ({ canvas, userEvent }) => {
    await userEvent.click(await canvas.findByRole('button'));
    await screen.findByRole('menu');
  },
};
export const ChoiceOfOne: Story = {
  ...Open,
  args: {
    label: 'Language: English',
    trigger: 'English',
    items: ['English', 'Français', 'Italiano', 'Español'].map((label) => ({
      id: label,
      label,
      checked: label === 'English',
      onSelect: fn(),
    })),
  },
};

export const States = stateGrid<ComponentProps<typeof Menu>>({
  variants: { button: {} },
  states: {},
  target: 'button',
  render: (props) => (
    <Menu
      label="Account"
      trigger="Account"
      items={[{ id: 'profile', label: 'Profile', onSelect: fn() }]}
      {...props}
    />
  ),
});
