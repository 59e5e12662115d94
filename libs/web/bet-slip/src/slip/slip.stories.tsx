import type { Meta, StoryObj } from '@storybook/react-vite';
import { type ReactNode, useState } from 'react';
import { IDLE, isLocked, type Placing } from './placing';
import { RemoveSelection } from './remove-selection';
import { SlipFrame } from './slip-frame';
import { type Hindrance, SlipMessage } from './slip-message';
import { SlipReceipt } from './slip-receipt';
import { SlipSubmit } from './slip-submit';
import { StakeField } from './stake-field';
import { useSlipControl } from './use-slip-control';

interface Args {
  placing: Placing;
  blocked: Hindrance | null;
  delayMs?: number;
}

function SampleSlip({ blocked, delayMs, ...args }: Args): ReactNode {
  const [placing, setPlacing] = useState(args.placing);
  const [stake, setStake] = useState('25');
  const [count, setCount] = useState(1);
  const [isOpen, setOpen] = useState(true);
  const [startedAt] = useState(Date.now);
  const clear = (): void => setCount(0);
  const send = (): void => void (blocked || setPlacing({ step: 'done', data: null }));
  const control = useSlipControl({
    isDone: placing.step === 'done',
    placings: [placing],
    offered: '',
    accept: send,
    send,
  });

  return (
    <SlipFrame
      count={count}
      onSubmit={control.submit}
      onClose={() => setOpen(false)}
      dock={{ empty: <p style={{ padding: 16 }}>Choose a price to start a bet.</p>, onClear: clear }}
      sheet={{ isOpen, waiting: count, onOpen: () => setOpen(true), odds: '2.50' }}
      footer={
        <SlipSubmit
          control={control}
          labels={{ place: 'Place bet', accept: 'Accept the new odds' }}
          blockedBy={blocked ? 'message' : undefined}
          totals={[{ label: 'Odds', value: '2.50' }]}
          onDone={clear}
        />
      }
    >
      <div style={{ display: 'flex', alignItems: 'center', justifyContent: 'space-between' }}>
        <b>Harbour Kings</b>
        <RemoveSelection name="Harbour Kings" onRemove={clear} />
      </div>
      {placing.step === 'done' ? (
        <SlipReceipt
          {...(delayMs
            ? { tone: 'info', title: 'Pending', delay: { startedAt, delayMs } }
            : { tone: 'positive', title: 'Your bet is placed.' })}
        />
      ) : (
        <>
          <StakeField label="Stake" value={stake} onValueChange={setStake} readOnly={isLocked(placing)} />
          <SlipMessage id="message" placing={placing} blocked={blocked} />
        </>
      )}
    </SlipFrame>
  );
}

/** Docked from 1024 pixels, and a bottom sheet below that. */
export default {
  title: 'Bet slip/Slip',
  args: { placing: IDLE, blocked: null },
  parameters: { pavilion: { signedIn: true } },
  render: (args) => (
    <div style={{ width: 340, maxWidth: '100%' }}>
      <SampleSlip key={args.placing.step} {...args} />
    </div>
  ),
} satisfies Meta<Args>;
type Story = StoryObj<Args>;

const at = (placing: Placing, delayMs?: number): Story => ({ args: { placing, delayMs } });

export const Ready: Story = {};
export const Visitor: Story = { parameters: { pavilion: { signedIn: false } } };
export const Blocked: Story = { args: { blocked: { tone: 'wait', text: 'The market is suspended.' } } };
export const Slow = at({ step: 'slow' });
export const Unknown = at({ step: 'unknown', error: { status: 0, message: '' } });
export const Refused = at({ step: 'refused', error: { status: 409, message: 'The market has closed.' } });
export const InTheDelay = at({ step: 'done', data: null }, 5000);
export const Placed = at({ step: 'done', data: null });
