import { type HouseLiability, MAX_LISTED_LIABILITIES } from '@pavilion/contract/betting';
import { Card, type Column, DataTable, EmptyState, Progress, Stat } from '@pavilion/ui-kit';
import { ShieldCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { Described, formatMoney, Loaded, Money, moneyColumn, Page, useGet } from '../../kit';
import { MatchLink } from './badges';
import styles from './markets.module.css';
import { counted, KIND_NAMES, poolName } from './wording';

const POLL_MS = 5000;

const COLUMNS: Column<HouseLiability['markets'][number]>[] = [
  {
    header: 'Market',
    primary: true,
    cell: ({ gameId, matchName, marketName, kind }) => (
      <Described detail={[...new Set([marketName, KIND_NAMES[kind]])].join(' · ')}>
        <MatchLink gameId={gameId} name={matchName} />
      </Described>
    ),
  },
  { header: 'Book', cell: poolName },
  {
    header: 'Worst outcome',
    cell: ({ outcomes }) => outcomes.toSorted((a, b) => a.profit - b.profit)[0]?.name,
  },
  { header: 'Players', align: 'end', cell: ({ players }) => players },
  moneyColumn('matched', 'Matched'),
  moneyColumn('liability', 'Liability'),
  {
    header: 'Cap',
    cell: ({ liability, cap }) => (
      <Progress
        className={styles.cap}
        label={formatMoney(cap)}
        value={Math.min(liability, cap)}
        max={cap || 1}
        valueText={cap ? `${Math.round((100 * liability) / cap)}% used` : 'Full'}
      />
    ),
  },
];

export function LiabilityPage(): ReactElement {
  const query = useGet('/admin/markets/liability', undefined, { pollMs: POLL_MS });
  return (
    <Page
      title="Liability"
      description="What the house loses on its matched bets if each unsettled market ends in its worst way."
    >
      <Loaded query={query}>
        {({ totals, markets }) => (
          <>
            {totals.length > 0 && (
              <Card>
                <div className={styles.totals}>
                  {totals.map((total) => (
                    <Stat
                      key={poolName(total)}
                      label={poolName(total)}
                      value={<Money value={total.liability} currency={total.currency} />}
                      hint={`In ${counted(total.markets, 'market')}`}
                    />
                  ))}
                </div>
              </Card>
            )}
            <Card
              flush
              title={markets.length === MAX_LISTED_LIABILITIES && `The ${MAX_LISTED_LIABILITIES} largest`}
            >
              <DataTable
                caption="Markets in which the house can lose"
                columns={COLUMNS}
                rows={markets}
                rowKey={(row) => `${row.marketId} ${poolName(row)}`}
                empty={
                  <EmptyState
                    icon={<ShieldCheck />}
                    title="The house has nothing at risk"
                    description="Markets appear here once players bet against it."
                  />
                }
              />
            </Card>
          </>
        )}
      </Loaded>
    </Page>
  );
}
