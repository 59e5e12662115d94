import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ComponentProps } from 'react';
import { Controlled } from '../story-support/controlled';
import { narrow } from '../story-support/narrow';
import { FIELD_STATES, stateGrid } from '../story-support/state-grid';
import { ignore } from '../story-support/guide';
import { OtpField } from './otp-field';

export default {
  title: 'Kit/Fields/One-time code',
  component: OtpField,
  args: { label: 'Enter OTP', value: '' },
  decorators: [narrow],
  render: (args) => (
    <Controlled value={args.value}>
      {(value, set) => <OtpField {...args} value={value} onValueChange={set} />}
    </Controlled>
  ),
} satisfies Meta<typeof OtpField>;

type Story = StoryObj<typeof OtpField>;

export const Empty: Story = {};
export const Invalid: Story = { args: { value: '481516', error: 'That code is wrong or has expired' } };
export const Disabled: Story = { args: { disabled: true } };

export const States = stateGrid<ComponentProps<typeof OtpField>>({
  variants: { empty: {}, filled: { value: '481516' } },
  states: FIELD_STATES,
  target: 'input',
  render: (props) => <OtpField label="Code" value="" onValueChange={ignore} {...props} />,
});
