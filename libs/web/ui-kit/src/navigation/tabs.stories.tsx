import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ComponentProps } from 'react';
import { Controlled } from '../story-support/controlled';
import { stateGrid } from '../story-support/state-grid';
import { ignore } from '../story-support/guide';
import { Tabs } from './tabs';

export default {
  title: 'Kit/Navigation/Tabs',
  component: Tabs,
  args: {
    label: 'Bets',
    value: 'open',
    tabs: [
      { value: 'open', label: 'Open', count: 2 },
      { value: 'settled', label: 'Settled' },
    ],
  },
  render: (args) => (
    <Controlled value={args.value}>
      {(value, set) => (
        <Tabs {...args} value={value} onChange={set}>
          Your {value} bets.
        </Tabs>
      )}
    </Controlled>
  ),
} satisfies Meta<typeof Tabs>;

type Story = StoryObj<typeof Tabs>;

export const Inline: Story = {};
export const Block: Story = { args: { block: true } };

export const States = stateGrid<ComponentProps<typeof Tabs>>({
  variants: { open: { value: 'open' }, 'not open': { value: 'settled' } },
  states: {},
  target: '[role=tab]',
  render: (props, name) => (
    <Tabs
      label={name}
      value="open"
      onChange={ignore}
      tabs={[
        { value: 'open', label: 'Open', count: 2 },
        { value: 'settled', label: 'Settled' },
      ]}
      {...props}
    />
  ),
});
