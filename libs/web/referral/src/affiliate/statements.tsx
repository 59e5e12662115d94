import { usePager } from '@pavilion/api-client';
import { PageTurner, useFormat } from '@pavilion/app-kit';
import type { AffiliateStatement, AffiliateStatementStatus } from '@pavilion/contract/referral';
import { Badge, type BadgeTone, Card, EmptyState, Notice, SkeletonRows } from '@pavilion/ui-kit';
import { ChevronDown, ReceiptText } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PAGE_SIZE, statementsQuery } from '../endpoints';
import { Loaded } from '../loaded';
import shared from '../referral.module.css';
import { LIVE, useLive } from '../use-live';
import styles from './affiliate.module.css';
import { monthName } from './month-name';
import { Working } from './working';

const TONES: Partial<Record<AffiliateStatementStatus, BadgeTone>> = {
  pending: 'warning',
  paid: 'positive',
  declined: 'negative',
};

function Statement({ statement }: { statement: AffiliateStatement }): ReactNode {
  const { t } = useTranslation('referral');
  const format = useFormat();
  return (
    <details className={styles.question}>
      <summary>
        <span className={styles.month}>
          {monthName(statement.month, format.locale)}
          <Badge tone={TONES[statement.status]}>{t(`statements.status.${statement.status}`)}</Badge>
        </span>
        {format.money(statement.total)}
        <ChevronDown aria-hidden size={18} />
      </summary>
      {statement.reason && <Notice tone="warning">{statement.reason}</Notice>}
      <Working month={statement} />
    </details>
  );
}

export function Statements(): ReactNode {
  const { t } = useTranslation('referral');
  const { cursor, turns } = usePager();
  const query = useLive(statementsQuery.useQuery({ query: { cursor, limit: PAGE_SIZE } }, LIVE));
  return (
    <Card title={t('statements.title')}>
      <Loaded query={query} skeleton={<SkeletonRows label={t('loading')} />}>
        {({ items, nextCursor }) =>
          items.length === 0 ? (
            <EmptyState
              icon={<ReceiptText />}
              title={t('statements.none')}
              description={t('statements.noneText')}
            />
          ) : (
            <>
              {items.map((statement) => (
                <Statement key={statement.id} statement={statement} />
              ))}
              <PageTurner label={t('statements.title')} className={shared.pager} {...turns(nextCursor)} />
            </>
          )
        }
      </Loaded>
    </Card>
  );
}
