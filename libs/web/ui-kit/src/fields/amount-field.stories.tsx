import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ComponentProps } from 'react';
import { Controlled } from '../story-support/controlled';
import { narrow } from '../story-support/narrow';
import { FIELD_STATES, stateGrid } from '../story-support/state-grid';
import { ignore } from '../story-support/guide';
import { AmountField } from './amount-field';

export default {
  title: 'Kit/Fields/Amount',
  component: AmountField,
  args: { label: 'Stake', value: '', unit: 'PLAY' },
  decorators: [narrow],
  render: (args) => (
    <Controlled value={args.value}>
      {(value, set) => <AmountField {...args} value={value} onValueChange={set} />}
    </Controlled>
  ),
} satisfies Meta<typeof AmountField>;

type Story = StoryObj<typeof AmountField>;

export const Empty: Story = {};
export const Invalid: Story = { args: { value: '0.5', error: 'The minimum stake is 1.00' } };
export const Disabled: Story = { args: { disabled: true } };
export const WithStepper: Story = {
  args: { value: '10' },
  render: (args) => (
    <Controlled value={args.value}>
      {(value, set) => (
        <AmountField
          {...args}
          value={value}
          onValueChange={set}
          stepper={{
            decreaseLabel: 'Less',
            increaseLabel: 'More',
            onStep: (step) => set(String(Math.max(1, (Number(value) || 0) + step))),
          }}
        />
      )}
    </Controlled>
  ),
};

export const States = stateGrid<ComponentProps<typeof AmountField>>({
  variants: {
    'with a unit': { unit: 'PLAY' },
    'with a stepper': { stepper: { onStep: ignore, decreaseLabel: 'Less', increaseLabel: 'More' } },
  },
  states: FIELD_STATES,
  target: 'input',
  render: (props) => <AmountField label="Stake" value="50" onValueChange={ignore} {...props} />,
});
