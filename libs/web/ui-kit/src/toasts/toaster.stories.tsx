import type { Meta, StoryObj } from '@storybook/react-vite';
import { screen } from 'storybook/test';
import { Button } from '../buttons/button';
import { dismissToasts, showToast, type Toast } from './toast-queue';
import { Toaster } from './toaster';

const KINDS: Toast['kind'][] = ['success', 'error', 'info', 'warning'];

/** `showToast` takes these controls. The `Toaster` that draws them is mounted once, by the site. */
export default {
  title: 'Kit/Feedback/Toast',
  subcomponents: { Toaster },
  args: { kind: 'info', title: 'Bet matched', message: '50.00 at 2.04 on Harbour Kings', brief: false },
  argTypes: {
    kind: { control: 'inline-radio', options: KINDS, table: { type: { summary: KINDS.join(' | ') } } },
    brief: { description: 'One second, and no close button.', table: { defaultValue: { summary: 'false' } } },
  },
  parameters: { layout: 'fullscreen' },
  render: (toast) => (
    <Button style={{ margin: 16 }} onClick={() => showToast(toast)}>
      Show the toast
    </Button>
  ),
  beforeEach: () => dismissToasts,
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.click(await canvas.findByRole('button', { name: 'Show the toast' }));
    await screen.findByText(args.message);
  },
} satisfies Meta<Toast>;

type Story = StoryObj<Toast>;

export const Info: Story = {};
export const Failure: Story = { args: { kind: 'error', title: '', message: 'The market is suspended' } };
export const Warning: Story = { args: { kind: 'warning', title: '', message: 'You are offline' } };
export const Confirmation: Story = {
  args: { kind: 'success', title: '', message: 'Login Success', brief: true },
};
