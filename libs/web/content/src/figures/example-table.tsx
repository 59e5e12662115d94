import { useFormat } from '@pavilion/app-kit';
import type { Amount } from '@pavilion/money';
import { priceToOdds } from '@pavilion/odds';
import { Badge, type Column, DataTable } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Example, ExampleBet } from './examples';
import styles from './figures.module.css';

const TEAMS = ['A', 'B'];

export function Worked({ caption, children }: { caption: string; children: ReactNode }): ReactNode {
  const { t } = useTranslation('content');
  return (
    <figure className={styles.worked}>
      <figcaption>
        <strong>{t('example.label')}</strong> {caption}
      </figcaption>
      {children}
    </figure>
  );
}

export function Profit({ value }: { value: Amount }): ReactNode {
  const tone = value < 0n ? styles.loss : styles.gain;
  return <span className={value === 0n ? undefined : tone}>{useFormat().signedMoney(value)}</span>;
}

function BetLine({ bet }: { bet: ExampleBet }): ReactNode {
  const { t } = useTranslation('content');
  const odds = useFormat().odds(priceToOdds(bet.price));
  return (
    <span className={styles.bet}>
      <Badge tone={bet.side}>{t(`example.side.${bet.side}`)}</Badge>{' '}
      {t(bet.isUnmatched ? 'example.unmatchedBet' : 'example.bet', { team: TEAMS[bet.runner], odds })}
    </span>
  );
}

interface ExampleTableProps<Row> {
  caption: string;
  rows: Row[];
  /** Each column of figures, under its heading. */
  figures: [header: string, cell: (row: Row) => ReactNode][];
}

/** Sets of bets, each with the figures that follow from it. */
export function ExampleTable<Row extends Example>({
  caption,
  rows,
  figures,
}: ExampleTableProps<Row>): ReactNode {
  const { t } = useTranslation('content');
  const columns: Column<Row>[] = [
    {
      header: t('example.bets'),
      primary: true,
      cell: ({ bets }) => bets.map((bet, index) => <BetLine key={index} bet={bet} />),
    },
    ...figures.map(([header, cell]) => ({ header, cell, align: 'end' as const })),
  ];
  return (
    <Worked caption={caption}>
      <DataTable caption={caption} columns={columns} rows={rows} rowKey={(row) => rows.indexOf(row)} />
    </Worked>
  );
}
