import { bookKey, type Reconciliation } from '@pavilion/contract/reports';
import { Badge, Card } from '@pavilion/ui-kit';
import { CircleAlert, CircleCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { formatMoney, formatSignedMoney, Loaded, Muted, useBrandFilter, useGet } from '../../kit';
import styles from './dashboard.module.css';

const NAMES: Record<Reconciliation['checks'][number]['name'], [name: string, source: string]> = {
  revenue: ['Gross revenue', 'Daily totals'],
  deposits: ['Deposits', 'Approved requests'],
  withdrawals: ['Withdrawals', 'Approved and pending requests'],
  balances: ["Players' cash", 'Wallets'],
};

export function LedgerCheck({ book }: { book: string }): ReactElement {
  const query = useGet('/admin/reports/reconciliation', { query: { brandId: useBrandFilter() } });
  const found = query.data?.find((each) => bookKey(each) === book);
  const isBalanced = found?.checks.every(({ difference }) => difference === 0);
  const verdict = found && (
    <Badge tone={isBalanced ? 'positive' : 'negative'}>{isBalanced ? 'Reconciled' : 'Does not agree'}</Badge>
  );
  return (
    <Card
      title="Check against the ledger"
      description="Each figure from the first day until now, beside the sum of its postings."
      action={verdict}
    >
      <Loaded query={query}>
        {() => (
          <ul className={styles.checks}>
            {found?.checks.map(({ name, reported, ledger, difference }) => (
              <li key={name}>
                {difference === 0 ? (
                  <CircleCheck className={styles.agrees} size={18} role="img" aria-label="Agrees" />
                ) : (
                  <CircleAlert className={styles.differs} size={18} role="img" aria-label="Differs" />
                )}
                <strong>{NAMES[name][0]}</strong>
                <span className={styles.differs}>
                  {difference !== 0 && formatSignedMoney(difference, found.currency)}
                </span>
                <span className={styles.sides}>
                  <Muted>
                    {NAMES[name][1]}: {formatMoney(reported, found.currency)}
                  </Muted>
                  <Muted>Ledger: {formatMoney(ledger, found.currency)}</Muted>
                </span>
              </li>
            ))}
          </ul>
        )}
      </Loaded>
    </Card>
  );
}
