import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ComponentProps } from 'react';
import { narrow } from '../story-support/narrow';
import { FIELD_STATES, stateGrid } from '../story-support/state-grid';
import { SelectField } from './select-field';

export default {
  title: 'Kit/Fields/Select',
  component: SelectField,
  args: {
    label: 'Subject',
    options: [
      { value: 'bet', label: 'A bet' },
      { value: 'account', label: 'My account' },
    ],
  },
  decorators: [narrow],
} satisfies Meta<typeof SelectField>;

type Story = StoryObj<typeof SelectField>;

export const Default: Story = {};
export const Invalid: Story = { args: { error: 'Choose another subject' } };
export const Disabled: Story = { args: { disabled: true } };

export const States = stateGrid<ComponentProps<typeof SelectField>>({
  variants: { plain: {}, 'with a hint': { hint: 'It decides who answers' } },
  states: FIELD_STATES,
  target: 'select',
  render: (props) => <SelectField label="Subject" options={[{ value: 'bet', label: 'A bet' }]} {...props} />,
});
