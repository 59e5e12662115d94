import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { PageTurner } from './page-turner';

export default {
  title: 'Kit/Navigation/Page turner',
  component: PageTurner,
  args: { page: 2, onPrevious: fn(), onNext: fn() },
} satisfies Meta<typeof PageTurner>;

type Story = StoryObj<typeof PageTurner>;

export const Dated: Story = {};
export const Undated: Story = { args: { isUndated: true } };
