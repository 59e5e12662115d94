import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ComponentProps } from 'react';
import { narrow } from '../story-support/narrow';
import { FIELD_STATES, stateGrid } from '../story-support/state-grid';
import { DateField } from './date-field';

export default {
  title: 'Kit/Fields/Date',
  component: DateField,
  args: { label: 'From' },
  decorators: [narrow],
} satisfies Meta<typeof DateField>;

type Story = StoryObj<typeof DateField>;

export const Empty: Story = {};
export const Invalid: Story = {
  args: { defaultValue: '2025-06-30', error: 'Choose a day before the end date' },
};
export const Disabled: Story = { args: { disabled: true } };

export const States = stateGrid<ComponentProps<typeof DateField>>({
  variants: { empty: {}, filled: { defaultValue: '2030-06-01' } },
  states: FIELD_STATES,
  target: 'input',
  render: (props) => <DateField label="From" {...props} />,
});
