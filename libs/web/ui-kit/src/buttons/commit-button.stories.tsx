import type { Meta, StoryObj } from '@storybook/react-vite';
import { type ReactElement, useState } from 'react';
import { stateGrid } from '../story-support/state-grid';
import { CommitButton, type CommitButtonProps } from './commit-button';
import { SettleTime } from './use-settled';

export default { title: 'Kit/Actions/Commit button', component: CommitButton } satisfies Meta<
  typeof CommitButton
>;

function Round(): ReactElement {
  const [isPlaying, setPlaying] = useState(false);
  const label = isPlaying ? 'Cash out' : 'Start';
  return (
    <SettleTime value={500}>
      <CommitButton meaning={label} onClick={() => setPlaying(!isPlaying)}>
        {label}
      </CommitButton>
    </SettleTime>
  );
}

/** A double click starts the round, and does not cash it out. */
export const OneButtonTwoMeanings: StoryObj = { render: () => <Round /> };

export const States = stateGrid<CommitButtonProps>({
  variants: {
    primary: { variant: 'primary' },
    danger: { variant: 'danger' },
    back: { variant: 'back' },
    lay: { variant: 'lay' },
  },
  states: { disabled: { disabled: true }, busy: { busy: true } },
  target: 'button',
  render: (props) => <CommitButton {...props}>Place bet</CommitButton>,
});
