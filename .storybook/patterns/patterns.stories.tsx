import type { Meta, StoryObj } from '@storybook/react-vite';
import { ActionSheet } from './action';
import { TRIAL_API } from './action-trial';
import { EmptyAndErrorSheet } from './empty-and-error';
import { MoneySheet } from './money';
import { PricesSheet } from './prices';

export default { title: 'Patterns', tags: ['!autodocs'] } satisfies Meta;

export const Prices: StoryObj = { render: () => <PricesSheet /> };
export const Money: StoryObj = { render: () => <MoneySheet /> };
export const LifeOfAnAction: StoryObj = {
  name: 'Life of an action',
  parameters: { pavilion: { signedIn: true, settleMs: 500, api: TRIAL_API } },
  render: () => <ActionSheet />,
};
export const EmptyAndErrorStates: StoryObj = {
  name: 'Empty and error states',
  render: () => <EmptyAndErrorSheet />,
};
