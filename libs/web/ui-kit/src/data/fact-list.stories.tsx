import type { Meta, StoryObj } from '@storybook/react-vite';
import { FactList } from './fact-list';

export default {
  title: 'Kit/Data/Fact list',
  component: FactList,
  args: {
    facts: [
      ['Username', 'asha'],
      ['Email', null],
      ['Open bets', 0],
    ],
  },
} satisfies Meta<typeof FactList>;

export const Default: StoryObj<typeof FactList> = {};
