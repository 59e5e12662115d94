import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ComponentProps } from 'react';
import { Controlled } from '../story-support/controlled';
import { narrow } from '../story-support/narrow';
import { FIELD_STATES, stateGrid } from '../story-support/state-grid';
import { ignore } from '../story-support/guide';
import { PhoneField } from './phone-field';

const texts = { country: 'Country', search: 'Search countries', noMatch: 'No country matches' };

export default {
  title: 'Kit/Fields/Phone',
  component: PhoneField,
  args: {
    label: 'Mobile number',
    value: '',
    excludedCountries: ['us', 'cn', 'ru'],
    texts,
  },
  decorators: [narrow],
  render: (args, { globals }) => (
    <Controlled value={args.value}>
      {(value, set) => <PhoneField {...args} locale={globals.locale} value={value} onChange={set} />}
    </Controlled>
  ),
} satisfies Meta<typeof PhoneField>;

type Story = StoryObj<typeof PhoneField>;

export const Empty: Story = {};
export const Invalid: Story = { args: { value: '33612', error: 'Please enter mobile number' } };
export const Disabled: Story = { args: { disabled: true } };
export const IndiaOnly: Story = { args: { onlyCountries: ['in'], value: '919876543210' } };
export const ListOpen: Story = {
  parameters: { layout: 'fullscreen' },
  play: async ({ canvas, userEvent }) => userEvent.click(await canvas.findByRole('button')),
};

export const States = stateGrid<ComponentProps<typeof PhoneField>>({
  variants: {
    'several countries': { onlyCountries: ['fr', 'it'], value: '33612345678' },
    'India only': { onlyCountries: ['in'], value: '919876543210' },
  },
  states: FIELD_STATES,
  target: 'input',
  render: (props) => (
    <PhoneField label="Mobile number" locale="en" texts={texts} value="" onChange={ignore} {...props} />
  ),
});
