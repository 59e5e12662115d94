import type { Meta, StoryObj } from '@storybook/react-vite';
import { Badge } from '../feedback/badge';
import { EmptyState } from '../feedback/empty-state';
import { Card } from '../layout/card';
import { narrow } from '../story-support/narrow';
import { DataTable, type Column } from './data-table';

const rows = [
  { team: 'Harbour Kings', side: 'back', odds: '2.04', stake: '50.00', result: '+49.40' },
  { team: 'Northern Foxes', side: 'lay', odds: '3.50', stake: '20.00', result: '−50.00' },
  { team: 'Valley Strikers', side: 'back', odds: '1.62', stake: '1,000.00', result: '+589.00' },
] as const;
type Row = (typeof rows)[number];

const columns: Column<Row>[] = [
  { header: 'Selection', primary: true, cell: (row) => row.team },
  { header: 'Side', cell: (row) => <Badge tone={row.side}>{row.side === 'back' ? 'Back' : 'Lay'}</Badge> },
  { header: 'Odds', align: 'end', cell: (row) => row.odds },
  { header: 'Stake', align: 'end', cell: (row) => row.stake },
  { header: 'Result', align: 'end', cell: (row) => <b>{row.result}</b> },
];

export default {
  title: 'Kit/Data/Table',
  component: DataTable,
  args: {
    caption: 'Settled bets',
    columns,
    rows,
    rowKey: (row) => row.team,
    empty: <EmptyState title="No settled bets yet" />,
  },
  decorators: [
    (Story) => (
      <Card flush>
        <Story />
      </Card>
    ),
  ],
} satisfies Meta<typeof DataTable<Row>>;

type Story = StoryObj<typeof DataTable<Row>>;

export const Rows: Story = {};
export const AsCards: Story = { decorators: [narrow] };
export const Loading: Story = { args: { rows: [], loading: true } };
export const Empty: Story = { args: { rows: [] } };
