import { usePager } from '@pavilion/api-client';
import { Card, EmptyState } from '@pavilion/ui-kit';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { type ReactNode, useState } from 'react';
import { BetList } from './bet-list';
import { BetRow, BetRows, STATUS_TONES } from './bet-row';

interface Args {
  statuses?: string[];
  hasFailed?: boolean;
}

const PAGE_SIZE = 4;
const STATUSES = [...STATUS_TONES.keys()];
const FIGURES = [
  { label: 'Odds', value: '2.50' },
  { label: 'Stake', value: '20.00' },
  { label: 'Profit', value: '30.00' },
];

function SampleList({ statuses, hasFailed }: Args): ReactNode {
  const [wasRetried, setRetried] = useState(false);
  const { cursor = 0, turns } = usePager();
  const listed = wasRetried ? STATUSES : statuses;
  const end = Number(cursor) + PAGE_SIZE;

  return (
    <Card flush title="My bets">
      <BetList
        bets={listed?.slice(Number(cursor), end)}
        error={hasFailed}
        onRetry={() => setRetried(true)}
        empty={<EmptyState title="You have no bets yet." />}
        paging={turns(listed && end < listed.length ? String(end) : null)}
      >
        {(page) => (
          <BetRows>
            {page.map((status, index) => (
              <BetRow
                key={status}
                name="Harbour Kings"
                {...(index % 2 ? { side: 'lay', stance: 'Lay' } : { side: 'back', stance: 'Back' })}
                note="1 Jun 2030, 12:00"
                status={status}
                figures={FIGURES}
                lapse={status === 'lapsed' ? 'The market was suspended while your bet waited.' : undefined}
              />
            ))}
          </BetRows>
        )}
      </BetList>
    </Card>
  );
}

export default {
  title: 'Bet slip/List of bets',
  parameters: { layout: 'padded' },
  render: (args) => <SampleList {...args} />,
} satisfies Meta<Args>;
type Story = StoryObj<Args>;

export const EveryStatus: Story = { args: { statuses: STATUSES } };
export const Loading: Story = {};
export const Empty: Story = { args: { statuses: [] } };
export const Failed: Story = { args: { hasFailed: true } };
