import type { SportsbookLiability } from '@pavilion/contract/sportsbook';
import { Card, type Column, DataTable, EmptyState } from '@pavilion/ui-kit';
import { Ticket } from 'lucide-react';
import type { ReactElement } from 'react';
import {
  formatNumber,
  inWords,
  LoadFailure,
  moneyColumn,
  Muted,
  Page,
  useBrandFilter,
  useGet,
} from '../../kit';
import styles from './sportsbook.module.css';

type Risk = SportsbookLiability['totals'][number];

const POLL_MS = 5000;

const poolOf = ({ currency, moneyMode }: Risk): string => `${currency}, ${moneyMode} money`;

const FIGURES: Column<Risk>[] = [
  { header: 'Open bets', align: 'end', cell: ({ bets }) => bets },
  moneyColumn('staked', 'Staked'),
  moneyColumn('liability', 'Liability'),
];

export function LiabilityPage(): ReactElement {
  const query = useGet(
    '/admin/sportsbook/liability',
    { query: { brandId: useBrandFilter() } },
    { pollMs: POLL_MS },
  );
  const { data } = query;
  return (
    <Page title="Sportsbook" description="What the house loses if the open fixed-odds bets win.">
      {query.error && !data ? (
        <LoadFailure query={query} />
      ) : data?.totals.length === 0 ? (
        <Card>
          <EmptyState
            icon={<Ticket />}
            title="No open bets"
            description="Sportsbook bets show here until they settle."
          />
        </Card>
      ) : (
        <>
          <Card flush title="In all" description="An upper bound: bets on opposite sides cannot all win.">
            <DataTable
              caption="Liability by currency"
              loading={!data}
              rows={data?.totals ?? []}
              rowKey={poolOf}
              columns={[{ header: 'Currency', primary: true, cell: poolOf }, ...FIGURES]}
            />
          </Card>
          {data && data.scores.length > 0 && (
            <Card
              flush
              title="By soccer match"
              description="The final score that would cost most, over all of a match's markets and builders. Each score has the same limit as a selection."
            >
              <DataTable
                caption="Liability by soccer match"
                rows={data.scores}
                rowKey={(row) => `${poolOf(row)} ${row.eventKey}`}
                columns={[
                  { header: 'Match', primary: true, cell: ({ event }) => event },
                  { header: 'Dearest score', cell: ({ score }) => score.join('–') },
                  ...FIGURES,
                ]}
              />
            </Card>
          )}
          <Card
            flush
            title="By selection"
            description={
              data &&
              `An accumulator or a system counts in full on each undecided leg. A selection takes bets up to ${formatNumber(data.limit)}, across the brands that share its currency.`
            }
          >
            <DataTable
              caption="Liability by selection"
              loading={!data}
              rows={data?.selections ?? []}
              rowKey={(row) => `${poolOf(row)} ${row.marketKey} ${row.selectionId}`}
              columns={[
                {
                  header: 'Selection',
                  primary: true,
                  cell: ({ selection, market, event }) => (
                    <span className={styles.lines}>
                      {selection.name}
                      <Muted>{`${event}, ${market.name}`}</Muted>
                    </span>
                  ),
                },
                { header: 'Sport', cell: ({ sport }) => inWords(sport) },
                ...FIGURES,
              ]}
            />
          </Card>
        </>
      )}
    </Page>
  );
}
