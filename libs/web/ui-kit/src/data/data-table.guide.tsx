import type { Guide } from '../story-support/guide';
import { DataTable } from './data-table';

const BETS = [
  { team: 'Harbour Kings', stake: 50 },
  { team: 'Northern Foxes', stake: 12.5 },
];

export const guide: Guide = {
  covers: [DataTable],
  use: [
    'For records with the same fields: bets, payments, players.',
    'Inside a flush [card](kit-layout-card), with a [pager](kit-navigation-pager) below and an [empty state](kit-feedback-empty-state) as `empty`.',
    'Mark the column that names a row as `primary`: it heads the row’s card where there are 640 px or less.',
  ],
  avoid: [
    'For the fields of one record: use a [fact list](kit-data-fact-list).',
    'For live prices: use [price cells](kit-data-price-cell).',
  ],
  good: {
    text: 'The row is headed by its name, and its figures have the same decimals.',
    shows: (
      <DataTable
        caption="Settled bets"
        rows={BETS}
        rowKey={({ team }) => team}
        columns={[
          { header: 'Selection', primary: true, cell: ({ team }) => team },
          { header: 'Stake', align: 'end', cell: ({ stake }) => stake.toFixed(2) },
        ]}
      />
    ),
  },
  bad: {
    text: 'Nothing heads a row, the headers are jargon and the decimals wander.',
    shows: (
      <DataTable
        caption="Bets"
        rows={BETS}
        rowKey={({ team }) => team}
        columns={[
          { header: 'Stk', cell: ({ stake }) => stake },
          { header: 'Sel.', cell: ({ team }) => team },
        ]}
      />
    ),
  },
  keys: [['Tab', 'Visits the links and buttons in its cells, row by row. Rows themselves take no focus.']],
  heard: 'A table named by `caption`, with a header for each column. It is busy while `loading`.',
};
