import { Button } from '@pavilion/ui-kit';
import { Printer } from 'lucide-react';
import type { ReactElement } from 'react';
import {
  ExportButton,
  Filters,
  Loaded,
  Page,
  PeriodFields,
  Stack,
  urlOf,
  useGet,
  usePeriod,
} from '../../kit';
import { LedgerCheck } from './ledger-check';
import { useScope } from './scope';
import { Statement } from './statement';
import styles from './sums.module.css';

const FIRST_SPAN = 'last-month';

export function MonthEndPage(): ReactElement {
  const scope = useScope();
  const query = { ...scope.query, ...usePeriod(FIRST_SPAN) };
  const balances = useGet('/admin/reports/balances', { query });
  const actions = (
    <>
      <Button variant="secondary" icon={<Printer />} disabled={!balances.data} onClick={() => print()}>
        Print
      </Button>
      <ExportButton url={urlOf('/admin/reports/balances/export', { query })} />
    </>
  );
  return (
    <Page
      title="Month end"
      description="The cash that players held at the start, what moved it, and what they held at the end."
      actions={actions}
    >
      <Filters>
        <PeriodFields fallback={FIRST_SPAN} />
        {scope.field}
      </Filters>
      <div className={styles.sheet}>
        <Loaded query={balances}>
          {(statement) => (
            <Stack>
              <Statement balances={statement} brands={scope.brands} />
              <LedgerCheck book={scope.query.book} />
            </Stack>
          )}
        </Loaded>
      </div>
    </Page>
  );
}
