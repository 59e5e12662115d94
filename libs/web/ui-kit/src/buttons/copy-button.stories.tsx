import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ComponentProps } from 'react';
import { stateGrid } from '../story-support/state-grid';
import { CopyButton } from './copy-button';

export default {
  title: 'Kit/Actions/Copy button',
  component: CopyButton,
  args: { text: 'FRIEND', label: 'Copy the code', copiedLabel: 'Copied', showLabel: true },
  argTypes: { variant: { table: { defaultValue: { summary: 'ghost, or secondary with a label' } } } },
} satisfies Meta<typeof CopyButton>;

export const WithLabel: StoryObj<typeof CopyButton> = {};

export const States = stateGrid<ComponentProps<typeof CopyButton>>({
  variants: { icon: {}, 'with a label': { showLabel: true } },
  states: {},
  target: 'button',
  render: (props) => <CopyButton text="FRIEND" label="Copy the code" copiedLabel="Copied" {...props} />,
});
