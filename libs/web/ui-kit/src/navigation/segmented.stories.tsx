import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ComponentProps } from 'react';
import { Controlled } from '../story-support/controlled';
import { stateGrid } from '../story-support/state-grid';
import { ignore } from '../story-support/guide';
import { Segmented } from './segmented';

export default {
  title: 'Kit/Navigation/Segmented',
  component: Segmented,
  args: {
    label: 'Odds format',
    value: 'decimal',
    options: [
      { value: 'decimal', label: 'Decimal' },
      { value: 'fractional', label: 'Fractional' },
      { value: 'american', label: 'American' },
    ],
  },
  render: (args) => (
    <Controlled value={args.value}>
      {(value, set) => <Segmented {...args} value={value} onChange={set} />}
    </Controlled>
  ),
} satisfies Meta<typeof Segmented>;

type Story = StoryObj<typeof Segmented>;

export const Inline: Story = {};
export const Block: Story = { args: { block: true } };

export const States = stateGrid<ComponentProps<typeof Segmented>>({
  variants: { chosen: { value: 'open' }, 'not chosen': { value: 'settled' } },
  states: {},
  target: 'input',
  render: (props, name) => (
    <Segmented
      label={name}
      value="open"
      onChange={ignore}
      options={[
        { value: 'open', label: 'Open' },
        { value: 'settled', label: 'Settled' },
      ]}
      {...props}
    />
  ),
});
