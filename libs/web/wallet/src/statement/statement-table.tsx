import { useFormat } from '@pavilion/app-kit';
import { type Column, DataTable, EmptyState } from '@pavilion/ui-kit';
import { clsx } from 'clsx';
import { ScrollText } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Statement, StatementItem } from '../api/endpoints';
import { ButtonLink } from '../frame/button-link';
import { LoadError } from '../frame/load-error';
import styles from './statement.module.css';

/** Their comments only say the kind again, in English. */
const SELF_EXPLAINING = ['demo_credit'];

interface StatementTableProps {
  query: { currentData?: Statement; error?: unknown; refetch(): unknown };
  emptyText: string;
}

export function StatementTable({ query, emptyText }: StatementTableProps): ReactNode {
  const { t } = useTranslation('wallet');
  const format = useFormat();
  const lines = query.currentData?.items;
  if (!lines && query.error) return <LoadError query={query} />;

  const columns: Column<StatementItem>[] = [
    {
      header: t('statement.date'),
      cell: ({ createdAt }) => (
        <time className={styles.when} dateTime={createdAt}>
          {format.dateTime(createdAt)}
        </time>
      ),
    },
    {
      header: t('statement.details'),
      primary: true,
      cell: ({ transactionType: kind, comments }) => (
        <>
          {t(`kinds.${kind}`, { defaultValue: String(kind).replaceAll('_', ' ') })}
          {!SELF_EXPLAINING.includes(kind) && <span className={styles.comment}>{comments}</span>}
        </>
      ),
    },
    {
      header: t('amount.label'),
      align: 'end',
      cell: ({ amount }) => (
        <span className={clsx(styles.amount, amount > 0 && styles.gain)}>
          {format.signedMoney(Number(amount))}
        </span>
      ),
    },
    {
      header: t('parts.cash'),
      align: 'end',
      cell: ({ balance }) => balance !== undefined && format.money(balance),
    },
  ];
  const deposit = <ButtonLink to="/gatewaylist">{t('history.deposit.new')}</ButtonLink>;
  return (
    <DataTable
      className={styles.lines}
      caption={t('statement.title')}
      columns={columns}
      rows={lines ?? []}
      rowKey={({ id }) => id}
      loading={!lines}
      empty={<EmptyState icon={<ScrollText />} title={emptyText} action={deposit} />}
    />
  );
}
