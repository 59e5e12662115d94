import { FIGURES, type ReportBook } from '@pavilion/contract/reports';
import { Card } from '@pavilion/ui-kit';
import type { ReactElement } from 'react';
import { formatMoney, Muted } from '../../kit';
import styles from './sums.module.css';

const COSTS = ['bonusCost', 'referralCost', 'adjustments'] as const;

export function NetRevenue({ book: { totals, currency } }: { book: ReportBook }): ReactElement {
  return (
    <Card title="From gross to net revenue">
      <table className={styles.sums} aria-label="From gross to net revenue">
        <tbody>
          <tr className={styles.strong}>
            <th scope="row">{FIGURES.revenue.name}</th>
            <td>{formatMoney(totals.revenue, currency)}</td>
          </tr>
          {COSTS.map((cost) => (
            <tr key={cost}>
              <th scope="row">
                Less {FIGURES[cost].name.toLowerCase()}
                <Muted>{FIGURES[cost].meaning}</Muted>
              </th>
              <td>{formatMoney(totals[cost], currency)}</td>
            </tr>
          ))}
          <tr className={styles.result}>
            <th scope="row">{FIGURES.netRevenue.name}</th>
            <td>{formatMoney(totals.netRevenue, currency)}</td>
          </tr>
        </tbody>
      </table>
    </Card>
  );
}
