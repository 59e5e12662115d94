import { type Figure, FIGURES } from '@pavilion/contract/reports';
import { Card, type Column } from '@pavilion/ui-kit';
import type { ReactElement } from 'react';
import styles from './dashboard.module.css';
import { formatMeasure } from './measures';

export const figureColumns = <Name extends Figure>(
  names: readonly Name[],
  currency: string,
): Column<Record<Name, number>>[] =>
  names.map((name) => ({
    header: FIGURES[name].name,
    align: 'end',
    cell: (row) => <span className={styles.figure}>{formatMeasure(name, row[name], currency)}</span>,
  }));

export function Meanings({ figures }: { figures: readonly Figure[] }): ReactElement {
  return (
    <Card title="What the figures mean">
      <dl className={styles.meanings}>
        {figures.map((figure) => (
          <div key={figure}>
            <dt>{FIGURES[figure].name}</dt>
            <dd>{FIGURES[figure].meaning}</dd>
          </div>
        ))}
      </dl>
    </Card>
  );
}
