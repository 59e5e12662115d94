import { usePager } from '@pavilion/api-client';
import { PageTurner, useFormat } from '@pavilion/app-kit';
import { Card, type Column, DataTable, EmptyState } from '@pavilion/ui-kit';
import { Gift } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { claimsQuery, statsQuery } from '../endpoints';
import { useName } from '../offers/use-terms';
import type { Claim } from '../other-providers';
import { LoadFailure } from '../pages/page-parts';
import { StatusBadge, useClaimText } from './claim-labels';
import styles from './claims.module.css';

export function ClaimHistory(): ReactElement {
  const { t } = useTranslation('bonus');
  const format = useFormat();
  const [nameOf, textOf] = [useName(), useClaimText()];
  const { cursor, turns } = usePager();
  const { currentData: page, isError, refetch } = claimsQuery.useQuery({ query: { cursor } });
  const { claims, totalClaimed, totalReleased } = statsQuery.useQuery().data ?? {};
  if (!page && isError) return <LoadFailure onRetry={refetch} />;

  const columns: Column<Claim>[] = [
    {
      header: t('claim.name'),
      primary: true,
      cell: (claim) => (
        <Link className={styles.name} to={`/bonus/${claim.id}`}>
          {nameOf(claim.terms ?? claim)}
        </Link>
      ),
    },
    { header: t('claim.code'), cell: ({ code }) => code },
    { header: t('claim.type'), cell: (claim) => textOf(claim).type },
    { header: t('claim.amount'), align: 'end', cell: ({ amount }) => format.money(amount) },
    {
      header: t('claim.rolloverAmount'),
      align: 'end',
      cell: ({ rolloverAmount }) => format.money(rolloverAmount),
    },
    { header: t('claim.parts'), cell: (claim) => textOf(claim).parts },
    { header: t('claim.expires'), cell: (claim) => textOf(claim).expires },
    { header: t('claim.activated'), cell: (claim) => textOf(claim).activated },
    { header: t('claim.status'), cell: (claim) => <StatusBadge claim={claim} /> },
  ];
  return (
    <Card
      flush
      title={t('history.title')}
      description={claims ? t('history.totals', { totalClaimed, totalReleased }) : undefined}
    >
      <DataTable
        caption={t('history.title')}
        columns={columns}
        rows={page?.items ?? []}
        rowKey={({ id }) => id}
        loading={!page}
        empty={<EmptyState icon={<Gift />} title={t('history.none')} description={t('history.noneText')} />}
      />
      <PageTurner {...turns(page?.nextCursor)} label={t('history.pages')} className={styles.pager} />
    </Card>
  );
}
