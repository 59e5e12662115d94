import { type Balances, MOVEMENT_GROUPS } from '@pavilion/contract/reports';
import type { StaffBrand } from '@pavilion/contract/staff';
import { Card, Notice } from '@pavilion/ui-kit';
import type { ReactElement, ReactNode } from 'react';
import { Facts, formatMoney, formatSignedMoney, Muted, Stack, When } from '../../kit';
import { added } from './measures';
import { bookName, daysInWords, zonesInWords } from './scope';
import styles from './sums.module.css';

function Line({
  className,
  amount,
  children,
}: {
  className?: string;
  amount: string;
  children: ReactNode;
}): ReactElement {
  return (
    <tr className={className}>
      <th scope="row">{children}</th>
      <td>{amount}</td>
    </tr>
  );
}

export function Statement({
  balances,
  brands,
}: {
  balances: Balances;
  brands: readonly StaffBrand[];
}): ReactElement {
  const { currency, from, to, asOf, isOver, opening, movements, closing } = balances;
  const named = balances.brands.map(({ brandId, timeZone }) => ({
    name: brands.find(({ id }) => id === brandId)?.name ?? brandId,
    timeZone,
  }));
  const groups = Object.entries(MOVEMENT_GROUPS)
    .map(([id, group]) => ({ ...group, lines: movements.filter((movement) => movement.group === id) }))
    .filter(({ lines }) => lines.length > 0);
  return (
    <Card title={`Players’ cash, ${daysInWords(from, to)}`}>
      <Stack>
        <Facts
          facts={{
            [named.length > 1 ? 'Brands' : 'Brand']: named.map(({ name }) => name).join(', '),
            Money: bookName(balances),
            'Time zone': zonesInWords(named),
            'Worked out': <When at={asOf} />,
          }}
        />
        {!isOver && (
          <Notice tone="info" title="These days are not over, so the closing figure can still change." />
        )}
        <table className={styles.sums} aria-label="Statement of players’ cash">
          <tbody>
            <Line className={styles.strong} amount={formatMoney(opening, currency)}>
              Opening balance
            </Line>
          </tbody>
          {groups.map(({ name, note, lines }) => (
            <tbody key={name}>
              <Line
                className={styles.strong}
                amount={formatSignedMoney(added(lines.map(({ amount }) => amount)), currency)}
              >
                {name}
                <Muted>{note}</Muted>
              </Line>
              {lines.map((line) => (
                <Line
                  key={line.kind}
                  className={styles.detail}
                  amount={formatSignedMoney(line.amount, currency)}
                >
                  {line.name}
                </Line>
              ))}
            </tbody>
          ))}
          <tbody>
            <Line className={styles.result} amount={formatMoney(closing, currency)}>
              Closing balance
            </Line>
          </tbody>
        </table>
        <Muted>
          {groups.length === 0 && 'No cash moved in these days. '}A plus adds to players’ cash, and a minus
          takes from it. Cash includes what open bets hold, and leaves out locked bonuses and loyalty points.
        </Muted>
      </Stack>
    </Card>
  );
}
