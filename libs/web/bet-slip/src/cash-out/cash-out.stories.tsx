import type { Meta, StoryObj } from '@storybook/react-vite';
import { type ReactNode, useState } from 'react';
import { Figures } from '../figures';
import { CashOutButton } from './cash-out-button';
import { CashOutPanel, type CashOutProgress } from './cash-out-panel';

interface Args {
  /** What a full cash out gives. */
  worth: number | null;
  progress: CashOutProgress;
  isDone: boolean;
}

function Sample({ worth, progress, ...args }: Args): ReactNode {
  const [percent, setPercent] = useState(100);
  const [isOpen, setOpen] = useState(true);
  const [isDone, setDone] = useState(args.isDone);
  const figure = worth === null ? null : ((worth * percent) / 100).toFixed(2);
  return (
    <div style={{ containerType: 'inline-size' }}>
      <CashOutButton {...{ figure, isDone, isOpen }} onToggle={() => setOpen(!isOpen)} />
      {isOpen && !isDone && (
        <CashOutPanel
          {...{ percent, figure, progress }}
          onPercentChange={setPercent}
          hindrance={worth === null && 'There is no quote until the market takes bets again.'}
          note="The rest of the bet stands."
          delayMs={0}
          onConfirm={() => setDone(true)}
        >
          <Figures figures={[{ label: 'You get', value: figure ?? '–' }]} />
        </CashOutPanel>
      )}
    </div>
  );
}

const idle = { isBusy: false, isUnknown: false, waitingSince: null, refusal: null };

export default {
  title: 'Bet slip/Cash out',
  args: { worth: 42.5, progress: idle, isDone: false },
  parameters: { layout: 'padded' },
  render: (args) => <Sample key={String(args.isDone)} {...args} />,
} satisfies Meta<Args>;
type Story = StoryObj<Args>;

export const Quoted: Story = {};
export const NoQuote: Story = { args: { worth: null } };
export const Unanswered: Story = { args: { progress: { ...idle, isUnknown: true } } };
export const Done: Story = { args: { isDone: true } };
