import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ComponentProps } from 'react';
import { fn } from 'storybook/test';
import { stateGrid } from '../story-support/state-grid';
import { Pager } from './pager';

export default {
  title: 'Kit/Navigation/Pager',
  component: Pager,
  args: {
    label: 'Pages',
    previousLabel: 'Newer',
    nextLabel: 'Older',
    status: 'Page 2',
    onPrevious: fn(),
    onNext: fn(),
  },
} satisfies Meta<typeof Pager>;

type Story = StoryObj<typeof Pager>;

export const Middle: Story = {};
export const First: Story = { args: { status: 'Page 1', onPrevious: undefined } };

export const States = stateGrid<ComponentProps<typeof Pager>>({
  variants: { middle: {} },
  states: { disabled: { onPrevious: undefined, status: 'Page 1' } },
  target: 'button',
  render: (props, name) => (
    <Pager
      label={name}
      previousLabel="Newer"
      nextLabel="Older"
      status="Page 2"
      onPrevious={fn()}
      onNext={fn()}
      {...props}
    />
  ),
});
